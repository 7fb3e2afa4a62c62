#pragma once

#include "game/ruleset.h"

namespace snakepit {

inline std::vector<SnakeId> distinct_ids(std::size_t count) {
  std::vector<SnakeId> ids;
  while (ids.size() < count) ids.emplace_back(2'019'101'404 + std::ssize(ids));
  return ids;
}

// Its body trails straight behind its head.
inline Snake straight_snake(Cell head, Heading heading, int length = 4) {
  Snake snake;
  snake.heading = heading;
  for (Cell cell = head; snake.length() < length; cell = neighbour(cell, opposite(heading)))
    snake.body.push_back(cell);
  return snake;
}

inline Position position_of(std::vector<Snake> snakes, const Rules& rules = Rules::standard()) {
  const std::vector<SnakeId> ids = distinct_ids(snakes.size());
  for (Seat seat = 0; seat < snakes.size(); ++seat) snakes[seat].id = ids[seat];
  Position position = rules.empty_position();
  position.seed = 1;
  position.tick = 3;
  position.snakes = std::move(snakes);
  return position;
}

inline std::string input_for(const Position& position, Seat seat,
                             const Rules& rules = Rules::standard()) {
  std::string input;
  rules.wire(ids_of(position))->write_input(position, seat, Dialect::usual, input);
  return input;
}

}  // namespace snakepit
