// Ratings of simulated classes, whose true strengths are known.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "bench.h"
#include "league/schedule.h"
#include "rating/ratings.h"
#include "spawned_player.h"
#include "support/simulated_class.h"

namespace snakepit::bench {
namespace {

constexpr std::size_t kClassSize = 200;
constexpr std::size_t kTableSeats = 10;
constexpr std::size_t kMostRounds = 50;

std::vector<Table> random_tables(std::size_t games_each, Random random) {
  std::vector<PlayerIndex> players(kClassSize);
  std::iota(players.begin(), players.end(), 0);
  std::vector<Table> tables;
  while (tables.size() < games_each * kClassSize / kTableSeats) {
    random.shuffle(players);
    tables.push_back({0, {players.begin(), players.begin() + kTableSeats}});
  }
  return tables;
}

// Spearman's.
double rank_correlation(const std::vector<double>& one, const std::vector<double>& other) {
  const auto rank = [](const std::vector<double>& all, std::size_t index) {
    return static_cast<double>(
        std::ranges::count_if(all, [&](double value) { return value < all[index]; }));
  };
  double squares = 0;
  for (std::size_t index = 0; index < one.size(); ++index)
    squares += std::pow(rank(one, index) - rank(other, index), 2);
  return 1 - 6 * squares / (kClassSize * (kClassSize * kClassSize - 1.0));
}

bool intervals_cover(std::size_t games_each) {
  constexpr std::uint64_t kClasses = 50;
  double covered = 0;
  for (std::uint64_t seed = 0; seed < kClasses; ++seed) {
    SimulatedClass simulated(kClassSize, 1, seed);
    const std::vector<Rating> ratings = fit_ratings(
        kClassSize, simulated.play(make_schedule(kClassSize, games_each, kTableSeats, seed)));
    for (std::size_t player = 0; player < kClassSize; ++player) {
      const double truth = kMeanRating + kPointsForALogit * simulated.strengths()[player];
      covered += ratings[player].low <= truth && truth <= ratings[player].high
                     ? 100.0 / kClassSize / kClasses
                     : 0;
    }
  }
  return goal(
      covered >= 93 && covered <= 97,
      fmt::format("with {} games each, {:.1f}% of the intervals cover the truth (goal 93 to 97)",
                  games_each, covered));
}

// After each round's worth of games.
std::vector<std::vector<double>> openskill_means(const std::vector<GameResult>& games) {
  Json input{{"players", kClassSize}, {"every", kClassSize / kTableSeats}};
  for (const GameResult& game : games) input["games"].push_back(game_result_json(game));
  const std::string folder = SOURCE_DIR "/web";
  return parse_json(Spawned({"env", "-C", folder, "node", "run.mjs", "bench/openskill.ts"},
                            own_environment(), file_holding(json_text(input)).get())
                        .finish());
}

// Where the mean correlation first passes 0.95, between two rounds.
double rounds_needed(const std::vector<double>& correlations) {
  for (std::size_t round = 1; round < correlations.size(); ++round) {
    if (correlations[round] < 0.95) continue;
    return static_cast<double>(round) +
           (0.95 - correlations[round - 1]) / (correlations[round] - correlations[round - 1]);
  }
  return NAN;
}

bool needs_fewer_games(Luck luck) {
  constexpr std::uint64_t kClasses = 20;
  std::vector<double> ours(kMostRounds);
  std::vector<double> theirs(kMostRounds);
  for (std::uint64_t seed = 0; seed < kClasses; ++seed) {
    SimulatedClass simulated(kClassSize, 1, seed, luck);
    const std::vector<GameResult> games =
        simulated.play(make_schedule(kClassSize, kMostRounds, kTableSeats, seed));
    const std::vector<std::vector<double>> means =
        openskill_means(simulated.play(random_tables(kMostRounds, Random(seed, {1}))));
    for (std::size_t round = 0; round < kMostRounds; ++round) {
      std::vector<double> values;
      for (const Rating& rating : fit_ratings(
               kClassSize, std::span(games).first((round + 1) * kClassSize / kTableSeats))) {
        values.push_back(rating.value);
      }
      ours[round] += rank_correlation(values, simulated.strengths()) / kClasses;
      theirs[round] += rank_correlation(means[round], simulated.strengths()) / kClasses;
    }
  }
  const double saved = 100 * (1 - rounds_needed(ours) / rounds_needed(theirs));
  return aim(saved >= 30, saved >= 12,
             fmt::format("{} luck: a rank correlation of 0.95 takes {:.1f} games "
                         "each, and {:.1f} with openskill; {:.0f}% fewer (goal 30)",
                         luck == Luck::gumbel ? "Gumbel" : "normal", rounds_needed(ours),
                         rounds_needed(theirs), saved));
}

bool fits_in_proportion() {
  std::map<std::string, Workload> fits;
  for (const std::size_t size : {kClassSize, 10 * kClassSize}) {
    fits[std::to_string(size)] =
        [size, games = SimulatedClass(size, 1, 1).play(make_schedule(size, 100, kTableSeats, 1))] {
          return fit_ratings(size, games).size() / size;
        };
  }
  std::map<std::string, double> rate = rates(fits);
  return goal(
      rate["200"] <= 15 * rate["2000"],
      fmt::format("fitting 2,000 bots takes {:.0f} ms, {:.1f} times as long as 200 (goal 15)",
                  1000 / rate["2000"], rate["200"] / rate["2000"]));
}

}  // namespace

bool ratings() {
  const std::array reached{fits_in_proportion(), intervals_cover(20), intervals_cover(100),
                           needs_fewer_games(Luck::gumbel), needs_fewer_games(Luck::normal)};
  return std::ranges::count(reached, false) == 0;
}

}  // namespace snakepit::bench
