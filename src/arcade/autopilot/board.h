#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/cell.h"

namespace snakepit::autopilot {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 100;

struct Size {
  int rows = 30;
  int columns = 30;

  int cells() const { return rows * columns; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }
  std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns) +
           static_cast<std::size_t>(cell.column);
  }
};

// All that a strategy may know. Only the referee changes it.
class Board {
 public:
  Size size() const { return size_; }
  const std::deque<Cell>& body() const { return body_; }  // head first
  Cell head() const { return body_.front(); }
  int length() const { return static_cast<int>(body_.size()); }
  Cell food() const { return food_; }
  bool is_body(Cell cell) const { return is_body_[size_.index_of(cell)]; }

 private:
  friend class Referee;

  Size size_;
  std::deque<Cell> body_;
  std::vector<bool> is_body_;
  Cell food_{-1, -1};
};

}  // namespace snakepit::autopilot
