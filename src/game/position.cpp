#include "game/position.h"

#include <algorithm>

#include "game/ruleset.h"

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
  Board<bool> taken(position.board());
  for (const Snake& snake : position.snakes) {
    for (const Cell cell : snake.body) taken[cell] = true;
  }
  return taken;
}

bool has_ended(const Position& position) {
  return position.ruleset->has_ended(position);
}

int merit_in(const Position& position, Seat seat) {
  const auto merit = position.ruleset->merit;
  return merit ? merit(position, seat) : position.snakes[seat].score;
}

std::string id_text(const Position& position, Seat seat) {
  const auto brought = position.ruleset->formats.brought_id;
  const std::string_view id = brought ? brought(position, seat) : "";
  return id.empty() ? position.snakes[seat].id.text() : std::string(id);
}

bool has_won(const Position& position, Seat seat) {
  const auto decide = position.ruleset->has_won;
  return decide ? decide(position, seat) : rank_of(position, seat) == 1;
}

int rank_of(const Position& position, Seat seat) {
  int rank = 1;
  for (Seat other = 0; other < position.snakes.size(); ++other)
    rank += merit_in(position, other) > merit_in(position, seat) ? 1 : 0;
  return rank;
}

}  // namespace snakepit
