#include "arcade/autopilot/patrol.h"

#include <algorithm>

namespace snakepit::autopilot {
namespace {

constexpr int kLongestGreedySnake = 30;

bool is_open(const Board& board, Cell cell) {
  if (!board.size().contains(cell)) return false;
  return !board.is_body(cell) || (cell == board.body().back() && board.length() > 2);
}

bool is_free(const Board& board, Heading heading) {
  return is_open(board, neighbour(board.head(), heading));
}

// Sends a "virtual head" to one side, and counts its steps until it hits something.
int room_toward(const Board& board, Heading side) {
  int steps = 0;
  for (Cell cell = neighbour(board.head(), side); is_open(board, cell);
       cell = neighbour(cell, side))
    ++steps;
  return steps;
}

// Vertically first.
Heading toward(Cell from, Cell to) {
  if (from.row != to.row) return from.row < to.row ? Heading::down : Heading::up;
  return from.column < to.column ? Heading::right : Heading::left;
}

Plan greedy_step(const Board& board) {
  const Heading to_food = toward(board.head(), board.food());
  if (is_free(board, to_food)) return {{to_food}, Mode::greedy};
  const Heading to_tail = toward(board.head(), board.body().back());
  if (is_free(board, to_tail)) return {{to_tail}, Mode::dodging};
  const auto room = [&](Heading side) { return room_toward(board, side); };
  return {{std::ranges::max(kHeadings, {}, room)}, Mode::dodging};
}

// A quarter turn to the left at a time: that is outward while the snake goes clockwise.
Heading dodged(const Board& board, Heading wanted) {
  for (std::size_t turns = 0; turns < kHeadings.size(); ++turns) {
    const Heading side = kHeadings[(static_cast<std::size_t>(wanted) + 3 * turns) % 4];
    if (is_free(board, side)) return side;
  }
  return wanted;
}

class Patrol : public Strategy {
 public:
  explicit Patrol(Size size) : size_(size), lap_left_(2 * (size.rows + size.columns - 2)) {}

  Plan plan(const Board& board) override {
    if (board.length() <= kLongestGreedySnake) return greedy_step(board);
    choose_mode(board);
    length_ = board.length();
    const Heading wanted = wanted_step(board);
    const Heading taken = dodged(board, wanted);
    return {{taken}, taken == wanted ? mode_ : Mode::dodging};
  }

 private:
  bool is_lane(Cell cell) const {
    return cell.row == 0 || cell.column == 0 || cell.row == size_.rows - 1 ||
           cell.column == size_.columns - 1;
  }
  bool is_right_half(Cell cell) const { return 2 * cell.column >= size_.columns; }

  bool lies_ahead(Cell head, Cell food) const {
    if (is_right_half(head) != is_right_half(food)) return false;
    return is_right_half(head) ? food.row > head.row : food.row < head.row;
  }

  // Crossing to the other half cuts the lap short, so the tail must have left that half.
  bool may_leave_lane(const Board& board) const {
    const Cell head = board.head();
    if (head.row != board.food().row || is_lane(board.food())) return false;
    if (is_right_half(head) == is_right_half(board.food())) return true;
    return std::ranges::all_of(
        board.body(), [&](Cell cell) { return is_right_half(cell) == is_right_half(head); });
  }

  void choose_mode(const Board& board) {
    const Cell head = board.head();
    if (lap_left_ > 0) {
      if (head.row == 0 || mode_ == Mode::lap) {
        mode_ = Mode::lap;
        --lap_left_;
      }
    } else if (mode_ == Mode::sweeping && board.length() == length_) {
      // Still on the way to the food.
    } else if (is_lane(head)) {
      mode_ = may_leave_lane(board) ? Mode::sweeping : Mode::lane;
    } else {
      const bool goes_on = mode_ == Mode::sweeping && lies_ahead(head, board.food());
      mode_ = goes_on ? Mode::sweeping : Mode::to_lane;
    }
  }

  Heading wanted_step(const Board& board) const {
    const Cell head = board.head();
    if (mode_ == Mode::sweeping) return toward(head, board.food());
    if (mode_ == Mode::to_lane && lap_left_ > 0) return Heading::up;
    if (!is_lane(head)) return back_to_lane(board);
    if (head.row == 0 && head.column < size_.columns - 1) return Heading::right;
    if (head.column == size_.columns - 1 && head.row < size_.rows - 1) return Heading::down;
    return head.column > 0 ? Heading::left : Heading::up;
  }

  // Outward, or on with the sweep where the food or the body is in the way.
  Heading back_to_lane(const Board& board) const {
    const bool is_right = is_right_half(board.head());
    const Heading outward = is_right ? Heading::right : Heading::left;
    if (is_free(board, outward) && neighbour(board.head(), outward) != board.food()) return outward;
    return is_right ? Heading::down : Heading::up;
  }

  Size size_;
  int lap_left_;
  int length_ = 0;
  Mode mode_ = Mode::to_lane;
};

}  // namespace

std::unique_ptr<Strategy> make_patrol(Size size) {
  return std::make_unique<Patrol>(size);
}

}  // namespace snakepit::autopilot
