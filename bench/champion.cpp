// How often @champion wins, on seeds that it was not tuned on.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "bench.h"
#include "core/parallel.h"

namespace snakepit::bench {
namespace {

bool champion_wins(const Rules& rules) {
  const std::size_t snakes = std::min<std::size_t>(8, rules.ruleset->usual_snakes);
  const std::size_t games = 50 * snakes;
  std::size_t ticks = 0;
  std::size_t wins = 0;
  const std::clock_t start = std::clock();
  map_in_order(
      games, available_cores(),
      [&](std::size_t seed) {
        std::vector<Entrant> entrants;
        for (const SnakeId id : some_ids(snakes)) {
          const char* rival = (entrants.size() + seed) % 2 == 0 ? "greedy" : "hunter";
          entrants.push_back(
              {"", id, &rules.ruleset->house_bot(entrants.empty() ? "champion" : rival)});
        }
        return Match(MatchSetup::fresh(rules, ids_of(entrants), seed), entrants, nullptr,
                     RunnerKind::rewind, Logs::drop)
            .finish()
            .play_back();
      },
      [&](const Position& last) {
        wins += has_won(last, 0) ? 1 : 0;
        ticks += static_cast<std::size_t>(last.tick);
      });
  const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                              static_cast<double>(ticks);
  // Where a game has no goal of its own, it must at least take an even share.
  const std::string_view name = rules.ruleset->name;
  const double percent = name == "classic"    ? 80
                         : name == "zone2025" ? 60
                                              : 100.0 / static_cast<double>(snakes);
  return goal(100.0 * static_cast<double>(wins) >= percent * static_cast<double>(games),
              fmt::format("{}: first in {} of {} games against {} of @greedy and @hunter (goal "
                          "{}%); {:.2f} ms a tick for all",
                          rules.ruleset->name, wins, games, snakes - 1, percent, milliseconds));
}

}  // namespace

bool champion() {
  bool reached = true;
  for (const Ruleset* ruleset : all_rulesets())
    reached = champion_wins(Rules::named(ruleset->name)) && reached;
  return reached;
}

}  // namespace snakepit::bench
