#pragma once

#include "arcade/autopilot/strategy.h"
#include "arcade/autopilot/tuning.h"

namespace snakepit::autopilot {

// `fast` and `best`. It searches for a whole route to each food, and takes only one that leaves the
// snake on the streets or with a lifeline back to them.
std::unique_ptr<Strategy> make_planner(Size size, const Tuning& tuning);

}  // namespace snakepit::autopilot
