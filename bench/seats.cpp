// Whether a place among the arguments gives an edge, in whole games between copies of one bot.

#include <fmt/format.h>

#include <algorithm>

#include "bench.h"
#include "core/parallel.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {

bool seats() {
  constexpr std::size_t kGames = 2000;
  constexpr std::size_t kTableSize = 5;
  constexpr double kChiSquareAtOnePercent = 13.28;  // four degrees of freedom

  const Sandbox sandbox(Trust::untrusted);
  const Program program = Compiler(sandbox).build(Source::read(SOURCE_DIR "/examples/forager.c"));
  const std::vector<SnakeId> ids = some_ids(kTableSize);
  std::vector<Entrant> entrants(kTableSize);
  std::ranges::transform(ids, entrants.begin(), [&](SnakeId id) {
    return Entrant{"", id, program};
  });

  std::vector<double> wins(kTableSize);
  const auto play = [&](std::size_t seed) {
    const MatchSetup setup = MatchSetup::fresh(Rules::standard(), ids, seed);
    return Match(setup, entrants, &sandbox, RunnerKind::rewind, Logs::drop).finish().ending.scores;
  };
  map_in_order(kGames, available_cores(), play, [&](const std::vector<int>& scores) {
    const int best = std::ranges::max(scores);
    for (Seat seat = 0; seat < kTableSize; ++seat) {
      if (scores[seat] == best)
        wins[seat] += 1 / static_cast<double>(std::ranges::count(scores, best));
    }
  });

  constexpr double kExpected = double{kGames} / kTableSize;
  double chi_square = 0;
  for (const double won : wins) chi_square += (won - kExpected) * (won - kExpected) / kExpected;
  return goal(
      chi_square < kChiSquareAtOnePercent,
      fmt::format(
          "wins by seat in {} games of forager.c: {:.1f}; chi-square {:.1f} (goal under {})",
          kGames, fmt::join(wins, " "), chi_square, kChiSquareAtOnePercent));
}

}  // namespace snakepit::bench
