#include "game/position.h"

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

bool holds_key(const Position& position, Seat seat) {
  return position.zone &&
         std::ranges::count(position.zone->keys, std::optional(seat), &ChestKey::holder) > 0;
}

bool is_furnished(const Position& position, Cell cell) {
  if (!position.zone) return false;
  const auto lies_there = [&](const ChestKey& key) { return !key.holder && key.cell == cell; };
  return (position.zone->chest && position.zone->chest->cell == cell) ||
         std::ranges::any_of(position.zone->keys, lies_there);
}

std::vector<Cell> empty_cells(const Position& position, const Area& area) {
  const Board<bool> under_snake = cells_under_snakes(position);
  std::vector<Cell> cells;
  for (const Cell cell : kAllCells) {
    if (area.contains(cell) && !under_snake[cell] && position.food[cell] == Food::none &&
        !is_furnished(position, cell))
      cells.push_back(cell);
  }
  return cells;
}

int rank_of(const Position& position, Seat seat) {
  const int score = position.snakes[seat].score;
  const auto is_ahead = [score](const Snake& other) { return other.score > score; };
  return 1 + static_cast<int>(std::ranges::count_if(position.snakes, is_ahead));
}

}  // namespace snakepit
