#include "arena/position.h"

#include <algorithm>

namespace snakepit {

std::vector<SnakeId> ids_of(const Position& position) {
  std::vector<SnakeId> ids(position.snakes.size());
  std::ranges::transform(position.snakes, ids.begin(), &Snake::id);
  return ids;
}

bool anyone_alive(const Position& position) {
  return std::ranges::any_of(position.snakes, &Snake::alive);
}

Board<bool> cells_under_snakes(const Position& position) {
  Board<bool> taken;
  for (const Snake& snake : position.snakes) {
    for (const Cell cell : snake.body) taken[cell] = true;
  }
  return taken;
}

int rank_of(const Position& position, Seat seat) {
  const int score = position.snakes[seat].score;
  const auto is_ahead = [score](const Snake& other) { return other.score > score; };
  return 1 + static_cast<int>(std::ranges::count_if(position.snakes, is_ahead));
}

}  // namespace snakepit
