#pragma once

#include <span>
#include <string_view>

#include "game/wire.h"

namespace snakepit {

// A built-in bot. Like any other it keeps nothing between moves, and knows only its input.
struct HouseBot {
  std::string_view name;
  std::string_view summary;
  Move (*choose)(const View& view, const View::Head& self, Random& random);

  Move answer(const View& view, Random random) const;
};

// The weakest first, and the champion last.
std::span<const HouseBot> house_bots();

// `name` is without the "@". Throws InputError if there is none such.
const HouseBot& house_bot(std::string_view name);

}  // namespace snakepit
