#include <fmt/core.h>

#include <cstdlib>

#include "core/files.h"
#include "game/bots/view.h"
#include "target.h"

namespace snakepit::fuzz {

void require(bool holds, std::string_view property) {
  if (holds) return;
  fmt::print(stderr, "This property does not hold: {}\n", property);
  std::abort();
}

std::string repository_file(std::string_view path) {
  return read_file(std::filesystem::path(SOURCE_DIR) / path, kMegabyte);
}

std::vector<SnakeId> some_ids(std::size_t count) {
  std::vector<SnakeId> ids;
  while (ids.size() < count) ids.emplace_back(2'019'101'404 + std::ssize(ids));
  return ids;
}

Position played_on(Position position, const Rules& rules, int ticks) {
  const std::unique_ptr<Wire> wire = rules.wire(ids_of(position));
  Random random(position.seed);
  std::string input;
  for (; ticks > 0 && anyone_alive(position); --ticks) {
    Answers answers(position.snakes.size());
    for (std::optional<Move>& answer : answers) {
      if (random.below(16) > 0) answer = static_cast<Move>(random.below(5));
    }
    if (const Seat seat = random.below(answers.size()); position.snakes[seat].alive()) {
      wire->write_input(position, seat, Dialect::usual, input);
      if (const auto read = rules.ruleset->read_input)
        read(input, position.snakes[seat].id, rules.settings);
    }
    rules.play_tick(position, answers);
  }
  return position;
}

}  // namespace snakepit::fuzz
