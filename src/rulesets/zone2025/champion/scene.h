#pragma once

#include <cstdint>

#include "rulesets/zone2025/sight.h"

// Ticks count from now: the next move ends at tick 1. Worths and costs are in points.
namespace snakepit::zone2025::champion {

template <typename Value>
using Map = Grid<Value, kBoard.rows, kBoard.columns>;

struct Prize {
  enum class Kind : std::uint8_t { food, key, chest };

  Cell cell;
  float worth = 0;
  int last_tick = 0;  // on which it can be taken
  Kind kind = Kind::food;
};

// The input, arranged for planning.
struct Scene {
  Scene(const Sight& seen, const Sight::Snake& own);

  // For an unshielded head. Other snakes are taken to move on and add nothing.
  bool is_open(Cell cell, int tick) const {
    return kBoard.contains(cell) && closes[cell] > tick && clears[cell] <= tick;
  }

  const Sight& sight;
  const Sight::Snake& self;
  std::vector<const Sight::Snake*> rivals;
  std::vector<Prize> prizes;  // the nearest, and the chest first if there is one
  Map<std::int16_t> closes;   // the tick from which a cell is outside the zone
  Map<std::int16_t> clears;   // the tick from which no rival's body is left on it
  Map<bool> traps;
};

// Calls `mark` with each cell of the body and the tick from which the tail has left it.
void for_each_cell(const Sight::Snake& snake, auto mark) {
  auto clears = static_cast<std::int16_t>(snake.body.size() + 1);  // a tick to spare, for growth
  for (const Cell cell : snake.body) mark(cell, clears--);
}

}  // namespace snakepit::zone2025::champion
