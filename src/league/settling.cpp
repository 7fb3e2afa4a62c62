#include "league/settling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace snakepit {
namespace {

constexpr std::size_t kGamesInABatch = 5;
// The next three are from simulated classes, as `make bench ONLY=settle` plays them.
constexpr double kWideningForStopping = 1.06;
// In standard errors from the nearest boundary. The first is what makes a grade 90% sure. The
// second is asked of a player with all its games still to come, each of which could yet move it
// across.
constexpr double kSettledClearance = 1.28;
constexpr double kEarlyClearance = 1.9;

double standard_error(const Rating& rating) {
  return std::max(rating.high - rating.low, 0.1) / (2 * kDeviationsFor95 * kWideningForStopping);
}

// By player, in standard errors: how far it is from the nearest player of another grade.
std::vector<double> clearances(const Settling& settling, std::span<const Rating> ratings) {
  std::vector<Rating> ranked;
  for (PlayerIndex player = 0; player < ratings.size(); ++player) {
    if (settling.is_graded[player]) ranked.push_back(ratings[player]);
  }
  std::ranges::stable_sort(ranked, std::greater(), &Rating::value);
  // The rating at a rank is known better than any one player's, where many could take that rank.
  const auto error_at = [&](const Rating& at) {
    const double error = standard_error(at);
    return error / std::sqrt(std::ranges::count_if(ranked, [&](const Rating& other) {
             return std::abs(other.value - at.value) <= error;
           }));
  };
  std::vector<double> all(ratings.size(), HUGE_VAL);
  for (const int boundary : settling.boundaries) {
    const std::array sides{ranked[boundary - 1], ranked[boundary]};
    const std::array errors{error_at(sides[0]), error_at(sides[1])};
    for (PlayerIndex player = 0; player < ratings.size(); ++player) {
      if (!settling.is_graded[player]) continue;
      const Rating& own = ratings[player];
      const std::size_t across = own.value >= sides[0].value ? 1 : 0;
      all[player] = std::min(all[player], std::abs(own.value - sides[across].value) /
                                              std::hypot(standard_error(own), errors[across]));
    }
  }
  return all;
}

// Enough for the intervals to mean something, and so that whole batches then add up to the most.
std::size_t first_games(const Settling& settling) {
  const std::size_t table = std::min(settling.seats, settling.is_graded.size());
  const std::size_t batches = table >= 8 ? 1 : table >= 4 ? 2 : 3;
  return std::min(settling.most_games,
                  batches * kGamesInABatch + settling.most_games % kGamesInABatch);
}

}  // namespace

std::vector<Rating> fit_settled_ratings(std::size_t players, std::span<const GameResult> games) {
  return fit_ratings(players, games, {.widening = kWideningForStopping});
}

std::vector<Table> Settling::next_batch(std::span<const GameResult> played) const {
  const std::size_t players = is_graded.size();
  const std::uint64_t batch_seed = Random(seed, {played.size()}).next();
  if (played.empty()) return make_schedule(players, first_games(*this), seats, batch_seed);
  std::vector<std::size_t> games(players);
  for (const GameResult& game : played) {
    for (const SeatResult& seat : game) ++games[seat.player];
  }
  std::vector<double> sureness = clearances(*this, fit_settled_ratings(players, played));
  std::vector<PlayerIndex> chosen;
  for (PlayerIndex player = 0; player < players; ++player) {
    if (games[player] + kGamesInABatch > most_games) continue;
    const double to_come = 1 - static_cast<double>(games[player]) / static_cast<double>(most_games);
    sureness[player] /= std::max(kSettledClearance, kEarlyClearance * std::sqrt(to_come));
    chosen.push_back(player);
  }
  std::ranges::stable_sort(chosen, {}, [&](PlayerIndex player) { return sureness[player]; });
  std::size_t count = 0;
  while (count < chosen.size() && sureness[chosen[count]] < 1) ++count;
  if (count == 0 || chosen.size() < 2) return {};
  // The next least sure fill the tables, since a smaller table is another game.
  while (count < chosen.size() && (count < seats || count * kGamesInABatch % seats != 0)) ++count;
  std::vector<Table> tables = make_schedule(count, kGamesInABatch, seats, batch_seed);
  for (Table& table : tables) {
    for (PlayerIndex& player : table.players) player = chosen[player];
  }
  return tables;
}

std::vector<bool> Settling::settled(std::span<const Rating> ratings) const {
  std::vector<bool> all;
  for (const double clearance : clearances(*this, ratings))
    all.push_back(clearance >= kSettledClearance);
  return all;
}

// A player needs games as the inverse square of its distance from a boundary.
double Settling::expected_games(double spread) const {
  const auto graded = static_cast<double>(std::ranges::count(is_graded, true));
  const auto strength_at = [&](double rank) {
    return spread * std::log((graded - rank) / rank) / 1.7;  // a logistic curve, for the normal
  };
  const auto table = static_cast<double>(std::min(seats, is_graded.size()));
  const double precision_of_a_game = 1 - (std::log(table) + 0.7) / table;
  const auto first = static_cast<double>(first_games(*this));
  const auto most = static_cast<double>(most_games);
  double sum = 0;
  for (int rank = 0; rank < graded; ++rank) {
    double distance = HUGE_VAL;
    for (const int boundary : boundaries)
      distance = std::min(distance, std::abs(strength_at(rank + 0.5) - strength_at(boundary)));
    sum += first + (most - first) / (1 + distance * distance * most * precision_of_a_game / 5.5);
  }
  // In a small class, the sure ones play on to fill the tables.
  return std::max(sum / graded,
                  boundaries.empty() ? 0 : most * table / std::max(graded, table) / 2);
}

std::size_t Settling::expected_batches() const {
  return 1 + 2 * most_games / kGamesInABatch;
}

}  // namespace snakepit
