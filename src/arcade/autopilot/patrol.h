#pragma once

#include "arcade/autopilot/strategy.h"

namespace snakepit::autopilot {

// The classroom strategy: greedy while short, then clockwise round the border with trips inside.
// It looks one step ahead, and dies in the end.
std::unique_ptr<Strategy> make_patrol(Size size);

}  // namespace snakepit::autopilot
