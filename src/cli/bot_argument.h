#pragma once

#include <optional>
#include <string>

#include "game/snake_id.h"

namespace snakepit {

// PATH[=ID], URL[=ID] or @HOUSE[=ID].
struct BotArgument {
  std::string name;
  std::optional<SnakeId> id;  // from "=ID", or else from the file's name

  // Throws InputError.
  static BotArgument parse(const std::string& argument);
};

}  // namespace snakepit
