#pragma once

#include <string>

#include "cli/manual/outline.h"

namespace snakepit {

// What a shell proposes for a value.
struct Offer {
  enum class Paths { none, folders, files };

  Paths paths = Paths::none;
  std::string words{};  // with spaces between them; none needs quoting
};

// Goes by the value's name: FILE, DIR, BOT, a|b and the like.
Offer offer_for(const Parameter& parameter);

// For the words that follow all of a command's arguments.
Offer offer_for_rest(const Outline& command);

}  // namespace snakepit
