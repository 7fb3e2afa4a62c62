#include "arcade/autopilot/referee.h"

#include <cassert>

namespace snakepit::autopilot {

Referee::Referee(Size size, std::span<const Cell> body) {
  board_.size_ = size;
  board_.body_.assign(body.begin(), body.end());
  board_.is_body_.resize(static_cast<std::size_t>(size.cells()));
  for (const Cell cell : body) board_.is_body_[size.index_of(cell)] = true;
}

std::vector<Cell> Referee::free_cells() const {
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(board_.size_.cells() - board_.length()));
  for (int row = 0; row < board_.size_.rows; ++row) {
    for (int column = 0; column < board_.size_.columns; ++column) {
      if (!board_.is_body({row, column})) cells.emplace_back(row, column);
    }
  }
  return cells;
}

void Referee::place_food(Cell cell) {
  assert(board_.size_.contains(cell) && !board_.is_body(cell));
  board_.food_ = cell;
}

Verdict Referee::step(Heading heading) {
  std::deque<Cell>& body = board_.body_;
  const Cell next = neighbour(body.front(), heading);
  if (!board_.size_.contains(next)) return Verdict::died;
  if (body.size() > 1 && next == body[1]) return Verdict::died;
  if (board_.is_body(next) && next != body.back()) return Verdict::died;

  const bool eats = next == board_.food_;
  if (!eats) {
    board_.is_body_[board_.size_.index_of(body.back())] = false;
    body.pop_back();
  }
  body.push_front(next);
  board_.is_body_[board_.size_.index_of(next)] = true;
  if (!eats) return Verdict::moved;
  board_.food_ = {-1, -1};
  return board_.length() == board_.size_.cells() ? Verdict::won : Verdict::ate;
}

}  // namespace snakepit::autopilot
