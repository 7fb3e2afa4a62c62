#include "game/wire.h"

#include <charconv>

#include "core/text.h"

namespace snakepit {

std::optional<Move> read_answer(std::string_view text) {
  text = trim(text);
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool valid = error == std::errc() && end == text.end() && number <= 4;
  return valid ? std::optional(static_cast<Move>(number)) : std::nullopt;
}

}  // namespace snakepit
