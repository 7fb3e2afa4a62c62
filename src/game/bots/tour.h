#pragma once

#include <array>
#include <limits>

#include "game/bots/forecast.h"

namespace snakepit {

// In points, by the move's number.
using ByMove = std::array<double, 5>;
inline constexpr double kNever = -std::numeric_limits<double>::infinity();

// The worth of the best tour of the food that begins with each move, on top of its head start. It
// is a beam search of fixed width and depth, which prefers early points and keeps out of the
// rivals' way. A move that fell out of the beam is worth kNever.
ByMove worth_of_tours(const View& view, const View::Head& self, const Forecast& forecast,
                      const ByMove& head_starts);

}  // namespace snakepit
