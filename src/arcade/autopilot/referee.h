#pragma once

#include <cstdint>
#include <span>

#include "arcade/autopilot/board.h"

namespace snakepit::autopilot {

enum class Verdict : std::uint8_t { moved, ate, won, died };

// The rules. The edge kills, and so does the body, except the tail's cell when the tail leaves it
// on the same step. A snake longer than one cell cannot reverse. Food adds a cell at once: the tail
// stays on that step. The game is won when the snake fills the board.
class Referee {
 public:
  // `body` is head first. There is no food until it is placed.
  Referee(Size size, std::span<const Cell> body);

  const Board& board() const { return board_; }
  std::vector<Cell> free_cells() const;

  void place_food(Cell cell);
  // A death leaves the board as it was.
  Verdict step(Heading heading);

 private:
  Board board_;
};

}  // namespace snakepit::autopilot
