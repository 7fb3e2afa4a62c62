#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "core/cell.h"

namespace snakepit {

// One value for each cell of a board. Iterates row by row.
template <typename Value, int Rows, int Columns>
class Grid {
 public:
  static constexpr std::size_t kSize = std::size_t{Rows} * Columns;

  static constexpr bool contains(Cell cell) {
    return cell.row >= 0 && cell.row < Rows && cell.column >= 0 && cell.column < Columns;
  }

  Value& operator[](Cell cell) { return values_[index_of(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index_of(cell)]; }

  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  static std::size_t index_of(Cell cell) {
    assert(contains(cell));
    return static_cast<std::size_t>(cell.row) * Columns + static_cast<std::size_t>(cell.column);
  }

  std::array<Value, kSize> values_{};
};

}  // namespace snakepit
