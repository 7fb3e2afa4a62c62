#pragma once

#include "arcade/autopilot/strategy.h"

namespace snakepit::autopilot {

// Follows one Hamiltonian cycle for the whole game.
std::unique_ptr<Strategy> make_cycle(Size size);

}  // namespace snakepit::autopilot
