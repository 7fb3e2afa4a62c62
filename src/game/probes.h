#pragma once

#include <vector>

#include "game/snake_id.h"

namespace snakepit {

// Typed positions, for any ruleset of 30 by 40 cells, that show whether a bot reads its input.
// The reader is in a corner, with one way out and food there. It comes after three others, by
// which time a bot that takes a number too many or too few for each has lost its place. It is
// the first tick, on which a bot expects no memory.
std::vector<std::string> corner_probes(std::string_view ruleset, SnakeId reader);

}  // namespace snakepit
