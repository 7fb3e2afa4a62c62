#pragma once

#include <cstdint>
#include <optional>

#include "core/grid.h"

namespace snakepit {

inline constexpr int kRows = 30;
inline constexpr int kColumns = 40;

template <typename Value>
using Board = Grid<Value, kRows, kColumns>;

constexpr bool on_board(Cell cell) {
  return Board<bool>::contains(cell);
}

inline constexpr auto kAllCells = [] {
  std::array<Cell, Board<bool>::kSize> cells;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    cells[index] = Board<bool>::cell_at(index);
  }
  return cells;
}();

// What lies on a cell. The values are the numbers of the position format: -1 to -99 are beans.
enum class Food : std::int16_t { none = 0, growth = -100, trap = -200, shield = -10000 };

constexpr Food bean(int worth) {
  return static_cast<Food>(-worth);
}

// The points that eating it gives, or takes.
constexpr int worth_of(Food food) {
  if (food == Food::trap) return -10;
  return food > Food::growth ? -static_cast<int>(food) : 0;
}

// Of those that the grid of `classic` can show.
constexpr std::optional<Food> food_numbered(std::int64_t number) {
  const bool valid = (number < 0 && number >= static_cast<int>(Food::growth)) ||
                     number == static_cast<int>(Food::shield);
  return valid ? std::optional(static_cast<Food>(number)) : std::nullopt;
}

}  // namespace snakepit
