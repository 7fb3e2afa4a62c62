#pragma once

#include <vector>

#include "game/snake_id.h"

namespace snakepit::zone {

// The reader is in a corner, with one way out and food there. It comes after three others, by
// which time a bot that takes a number too many or too few for each has lost its place. It is
// the first tick, on which a bot expects no memory.
std::vector<std::string> dialect_probes(SnakeId reader);

}  // namespace snakepit::zone
