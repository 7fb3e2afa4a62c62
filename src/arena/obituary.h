#pragma once

#include <string>

#include "arena/ruleset.h"

namespace snakepit {

// Says how the snake in `seat` died on the tick after `before`, and which other answers would have
// saved it: "Tick 57: turned up into the body of 2012202634. Left was free."
// Empty if it did not die on that tick.
std::string obituary(const Rules& rules, const Position& before, const Answers& answers, Seat seat);

}  // namespace snakepit
