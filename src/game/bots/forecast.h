#pragma once

#include <cstdint>

#include "game/bots/view.h"

namespace snakepit {

// Where the rivals will go, if each keeps heading for the food that pays best for the way.
// Ticks count from now: the next move ends at tick 1.
struct Forecast {
  static constexpr int kTicks = 24;

  explicit Forecast(const View& view);

  bool is_taken(Cell cell, int tick) const {
    return entered[cell] != 0 && entered[cell] <= tick && tick < left[cell];
  }

  View::Map<std::int16_t> entered;  // when a rival's head first comes there; 0 for never
  View::Map<std::int16_t> left;     // when that rival's tail has gone again
  View::Map<std::int16_t> nearest;  // steps from the nearest rival's head, now
  std::vector<Cell> next_heads;
};

}  // namespace snakepit
