// The rules alone: recorded games in which all ten snakes feed and live to the end.

#include <fmt/core.h>

#include <algorithm>

#include "bench.h"

namespace snakepit::bench {
namespace {

std::vector<Replay> record_games() {
  const std::vector<SnakeId> ids = some_ids(10);
  std::vector<Entrant> entrants(ids.size());
  std::ranges::transform(ids, entrants.begin(), [](SnakeId id) {
    return Entrant{"", id, &Rules::standard().ruleset->house_bot("cautious")};
  });
  std::vector<Replay> games;
  for (std::uint64_t seed = 0; games.size() < 10; ++seed) {
    Replay game = Match(MatchSetup::fresh(Rules::standard(), ids, seed), entrants, nullptr,
                        RunnerKind::fresh, Logs::drop)
                      .finish();
    if (std::ranges::all_of(game.play_back().snakes, &Snake::alive))
      games.push_back(std::move(game));
  }
  return games;
}

}  // namespace

bool rules() {
  const std::vector<Replay> games = record_games();
  const auto play_all = [&](const std::function<void(const Position&, const Answers&)>& visit) {
    std::size_t ticks = 0;
    for (const Replay& game : games) ticks += static_cast<std::size_t>(game.play_back(visit).tick);
    return ticks;
  };
  const std::unique_ptr<Wire> wire = Rules::standard().wire(some_ids(10));
  std::string input;
  const auto write_inputs = [&](const Position& position, const Answers& answers) {
    for (Seat seat = 0; seat < answers.size(); ++seat)
      wire->write_input(position, seat, Dialect::usual, input);
  };
  std::map<std::string, double> rate =
      rates({{"alone", [&] { return play_all({}); }},
             {"with inputs", [&] { return play_all(write_inputs); }}});
  fmt::print(
      "  with each snake's 1200 numbers written: {:.0f} ticks a second, 1/{:.0f} of the rules "
      "alone\n",
      rate["with inputs"], rate["alone"] / rate["with inputs"]);
  return goal(rate["alone"] >= 500'000,
              fmt::format("{:.0f} ticks a second with 10 snakes (goal 500000)", rate["alone"]));
}

}  // namespace snakepit::bench
