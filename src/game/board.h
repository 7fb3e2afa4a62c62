#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>

#include "core/cell.h"

namespace snakepit {

inline constexpr int kMaxBoardSide = 50;

// As a range, it gives its cells row by row.
struct BoardSize {
  int rows = 0;
  int columns = 0;

  struct Iterator {
    int row, column, columns;

    Cell operator*() const { return {row, column}; }
    void operator++() {
      if (++column == columns) *this = {row + 1, 0, columns};
    }
    bool operator!=(const Iterator& end) const { return row != end.row; }
  };
  Iterator begin() const { return {0, 0, columns}; }
  Iterator end() const { return {rows, 0, columns}; }

  constexpr int count() const { return rows * columns; }
  constexpr int number_of(Cell cell) const { return cell.row * columns + cell.column; }
  constexpr bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows) &&
           static_cast<unsigned>(cell.column) < static_cast<unsigned>(columns);
  }

  friend bool operator==(BoardSize, BoardSize) = default;
};

// One value for each cell, row by row. It has room for the largest board, so that it never
// allocates, and touches only the part in use.
template <typename Value>
class Board {
 public:
  explicit Board(BoardSize size = {}) : size_(size) { std::fill(begin(), end(), Value{}); }
  Board(const Board& other) { *this = other; }
  Board& operator=(const Board& other) {
    size_ = other.size_;
    if (this != &other) std::ranges::copy(other, begin());
    return *this;
  }

  BoardSize extent() const { return size_; }
  Value& operator[](Cell cell) { return begin()[index_of(cell)]; }
  const Value& operator[](Cell cell) const { return begin()[index_of(cell)]; }

  Value* begin() { return values_.data(); }
  Value* end() { return begin() + size_.count(); }
  const Value* begin() const { return values_.data(); }
  const Value* end() const { return begin() + size_.count(); }

  bool operator==(const Board& other) const {
    return size_ == other.size_ && std::ranges::equal(*this, other);
  }

 private:
  int index_of(Cell cell) const {
    assert(size_.contains(cell));
    return size_.number_of(cell);
  }

  BoardSize size_;
  std::array<Value, std::size_t{kMaxBoardSide} * kMaxBoardSide> values_;
};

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

// A bean, a growth bean or a shield.
constexpr std::optional<Food> food_numbered(std::int64_t number) {
  const bool valid = (number < 0 && number >= static_cast<int>(Food::growth)) ||
                     number == static_cast<int>(Food::shield);
  return valid ? std::optional(static_cast<Food>(number)) : std::nullopt;
}

}  // namespace snakepit
