#pragma once

#include <cstdint>

#include "league/schedule.h"
#include "rating/ratings.h"

namespace snakepit {

// Gives games to the players whose grade is in doubt, a batch at a time. docs/ratings.md has the
// method.
struct Settling {
  std::vector<bool> is_graded;  // by player
  std::vector<int> boundaries;  // the last rank of each grade but the lowest
  std::size_t most_games = 0;   // for each player
  std::size_t seats = 0;
  std::uint64_t seed = 0;

  // Empty once every grade is settled or has had all its games. It follows from `played` alone.
  std::vector<Table> next_batch(std::span<const GameResult> played) const;
  // By player. `ratings` are from `fit_settled_ratings`.
  std::vector<bool> settled(std::span<const Rating> ratings) const;
  // The mean for a player, where strengths are normal with this deviation in logits.
  double expected_games(double spread) const;
  std::size_t expected_batches() const;
};

// With intervals that allow for each player having stopped when its results looked clear.
std::vector<Rating> fit_settled_ratings(std::size_t players, std::span<const GameResult> games);

}  // namespace snakepit
