#include "game/places.h"

#include <numeric>

namespace snakepit {
namespace {

// Snakes lie in lanes two rows high, half of them facing right from the left side. The other half
// are those turned about the centre, which keeps the colour and takes the rows in between.
int lane_row(BoardSize board, int lane, int lanes_in_use) {
  const int inner_lanes = board.rows / 2 - 2;  // that keep off the top and the bottom edge
  if (lanes_in_use > inner_lanes) return 2 * lane;
  return 2 + 2 * ((2 * lane + 1) * inner_lanes / (2 * lanes_in_use));
}

// A body that reaches the side wall folds back along the lane's second row.
Cell lane_cell(BoardSize board, int row, int from_head) {
  const int head_column = board.columns * 3 / 8 - 1;
  return from_head <= head_column ? Cell(row, head_column - from_head)
                                  : Cell(row + 1, from_head - head_column - 1);
}

}  // namespace

void deal_places(Position& position, int length) {
  const BoardSize board = position.board();
  assert(std::ssize(position.snakes) <= board.rows && length <= board.columns * 3 / 8 * 2);
  const int lanes = static_cast<int>(position.snakes.size() + 1) / 2;
  std::vector<int> places(2 * static_cast<std::size_t>(lanes));
  std::iota(places.begin(), places.end(), 0);
  Random random = position.random(Stream::places);
  random.shuffle(places);
  const bool upside_down = random.below(2) == 1;

  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    Snake& snake = position.snakes[seat];
    const bool turned = places[seat] >= lanes;
    const int row = lane_row(board, places[seat] % lanes, lanes);
    snake.heading = turned ? Heading::left : Heading::right;
    for (int from_head = 0; from_head < length; ++from_head) {
      const Cell cell = lane_cell(board, row, from_head);
      snake.body.emplace_back(turned != upside_down ? board.rows - 1 - cell.row : cell.row,
                              turned ? board.columns - 1 - cell.column : cell.column);
    }
  }
}

}  // namespace snakepit
