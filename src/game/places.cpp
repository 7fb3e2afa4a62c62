#include "game/places.h"

#include <numeric>

namespace snakepit {
namespace {

// Snakes lie in lanes two rows high, half of them facing right from the left side. The other half
// are those turned about the centre, which keeps the colour and takes the rows in between.
constexpr int kLanes = 13;  // that keep off the top and the bottom edge
constexpr int kHeadColumn = kMaxStartLength / 2 - 1;

int lane_row(int lane, int lanes_in_use) {
  if (lanes_in_use > kLanes) return 2 * lane;
  return 2 + 2 * ((2 * lane + 1) * kLanes / (2 * lanes_in_use));
}

// A body that reaches the side wall folds back along the lane's second row.
Cell lane_cell(int row, int from_head) {
  return from_head <= kHeadColumn ? Cell(row, kHeadColumn - from_head)
                                  : Cell(row + 1, from_head - kHeadColumn - 1);
}

}  // namespace

void deal_places(Position& position, int length) {
  assert(position.snakes.size() <= kMaxPlaces && length <= kMaxStartLength);
  const int lanes = static_cast<int>(position.snakes.size() + 1) / 2;
  std::vector<int> places(2 * static_cast<std::size_t>(lanes));
  std::iota(places.begin(), places.end(), 0);
  Random random = position.random(Stream::places);
  random.shuffle(places);
  const bool upside_down = random.below(2) == 1;

  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    Snake& snake = position.snakes[seat];
    const bool turned = places[seat] >= lanes;
    const int row = lane_row(places[seat] % lanes, lanes);
    snake.heading = turned ? Heading::left : Heading::right;
    for (int from_head = 0; from_head < length; ++from_head) {
      const Cell cell = lane_cell(row, from_head);
      snake.body.emplace_back(turned != upside_down ? kRows - 1 - cell.row : cell.row,
                              turned ? kColumns - 1 - cell.column : cell.column);
    }
  }
}

}  // namespace snakepit
