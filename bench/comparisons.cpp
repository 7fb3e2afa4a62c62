// How often `compare` tells two equally strong bots apart.

#include <fmt/core.h>

#include "bench.h"
#include "core/parallel.h"
#include "league/paired_games.h"
#include "student_bot.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {

bool comparisons() {
  constexpr std::size_t kPlayedPairs = 1000;
  constexpr std::size_t kRuns = 10'000;
  constexpr std::size_t kPairsInARun = 1000;

  const Sandbox sandbox(Trust::untrusted);
  const std::vector<SnakeId> ids = some_ids(1 + kUsualField.size());
  const Entrant bot{
      "", ids[0], Compiler(sandbox).build({"bot.c", Language::c, student_bot(3, "#define WHIM")})};
  std::vector<Entrant> field;
  field.reserve(kUsualField.size());
  for (const std::string_view name : kUsualField)
    field.push_back({"", ids[field.size() + 1], &Rules::standard().ruleset->house_bot(name)});
  std::vector<Comparison::Pair> pairs;
  std::size_t differing = 0;
  map_in_order(
      kPlayedPairs, available_cores(),
      [&](std::size_t seed) {
        return play_pair({Rules::standard(), seed, bot, bot, field}, play_here(&sandbox));
      },
      [&](const PlayedPair& played) {
        pairs.push_back(
            {pairs.size(), played.newer.ending.scores[0], played.older.ending.scores[0]});
        differing += pairs.back().difference() != 0 ? 1 : 0;
      });

  // The two sides are one program, so a pair is as likely either way round.
  Random random(1);
  std::size_t false_verdicts = 0;
  for (std::size_t run = 0; run < kRuns; ++run) {
    Comparison comparison(kPairsInARun);
    while (!comparison.is_over()) {
      Comparison::Pair pair = pairs[random.below(pairs.size())];
      if (random.below(2) == 0) std::swap(pair.new_score, pair.old_score);
      comparison.add(pair);
    }
    const snakepit::Verdict verdict = comparison.verdict();
    false_verdicts +=
        verdict == snakepit::Verdict::better || verdict == snakepit::Verdict::worse ? 1 : 0;
  }
  const double percent = 100.0 * static_cast<double>(false_verdicts) / kRuns;
  return goal(percent <= 5 && 2 * differing > kPlayedPairs,
              fmt::format("better or worse in {:.1f}% of {} runs (goal 5), drawn from {} real "
                          "pairs of which {} differ",
                          percent, kRuns, kPlayedPairs, differing));
}

}  // namespace snakepit::bench
