#pragma once

#include <string>

#include "core/json.h"

namespace snakepit {

// One of `odd_moves` in a comparison's evidence: the board, with an arrow for the move.
std::string odd_move_svg(const Json& odd_move, std::string_view label);

}  // namespace snakepit
