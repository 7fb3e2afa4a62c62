#include "match/replay.h"

#include <fmt/format.h>

#include "core/error.h"

namespace snakepit {

MatchSetup MatchSetup::fresh(const Rules& rules, std::span<const SnakeId> ids, std::uint64_t seed) {
  return {rules, rules.start(ids, seed), rules.settings.ticks};
}

bool MatchSetup::is_over(const Position& position) const {
  return position.tick >= last_tick || !anyone_alive(position) ||
         (focus && !position.snakes[*focus].alive());
}

// Stored replays hold this number, so what goes into it can never change.
Ending Ending::of(const Position& position) {
  Ending ending{.tick = position.tick, .scores = {}};
  const auto mix = [&](std::initializer_list<int> values) {
    for (const int value : values) {
      ending.fingerprint = Random(ending.fingerprint ^ static_cast<std::uint64_t>(value)).next();
    }
  };
  for (const Food food : position.food) mix({static_cast<int>(food)});
  for (const Snake& snake : position.snakes) {
    ending.scores.push_back(snake.score);
    mix({snake.length(), static_cast<int>(snake.heading), snake.score, snake.growth, snake.shields,
         snake.shield_ticks, snake.faults});
    for (const Cell cell : snake.body) mix({cell.row, cell.column});
    if (snake.death) mix({snake.death->tick, static_cast<int>(snake.death->cause)});
  }
  return ending;
}

Position Replay::play_back(
    const std::function<void(const Position&, const Answers&)>& visit) const {
  Position position = setup.start;
  for (const Answers& given : answers) {
    if (visit) visit(position, given);
    setup.rules.play_tick(position, given);
  }
  return position;
}

Position Replay::position_at(int tick) const {
  const int first = setup.start.tick;
  const int last = first + static_cast<int>(answers.size());
  if (tick < first || tick > last) {
    throw InputError(
        fmt::format("this match has ticks {} to {}, and no tick {}", first, last, tick));
  }
  Position position = setup.start;
  while (position.tick < tick) {
    setup.rules.play_tick(position, answers[static_cast<std::size_t>(position.tick - first)]);
  }
  return position;
}

std::string Replay::mismatch() const {
  std::string problem;
  const Position last = play_back([&](const Position& position, const Answers& given) {
    bool possible = !setup.is_over(position);
    for (Seat seat = 0; seat < given.size(); ++seat) {
      possible = possible && (position.snakes[seat].alive() || !given[seat]);
    }
    if (!possible && problem.empty()) {
      problem = fmt::format("tick {} has a move that nobody was asked for", position.tick + 1);
    }
  });
  if (!problem.empty()) return problem;
  if (!setup.is_over(last))
    return fmt::format("the moves stop at tick {}, before the end", last.tick);
  const Ending played = Ending::of(last);
  if (played.scores != ending.scores) {
    return fmt::format("the moves give the scores {}, and the stored ones are {}",
                       fmt::join(played.scores, " "), fmt::join(ending.scores, " "));
  }
  return played == ending ? "" : "the moves lead to another last position than the stored one";
}

}  // namespace snakepit
