#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>

#include "league/schedule.h"

namespace snakepit {

// Gumbel's luck is the ratings' own model, and the other is not.
enum class Luck : bool { gumbel, normal };

// Players whose true strengths are known: normal about 0, in logits.
class SimulatedClass {
 public:
  SimulatedClass(std::size_t size, double spread, std::uint64_t seed, Luck luck = Luck::gumbel)
      : random_(seed), luck_(luck), strengths_(size) {
    for (double& strength : strengths_) strength = spread * normal();
    const double mean =
        std::reduce(strengths_.begin(), strengths_.end()) / static_cast<double>(size);
    for (double& strength : strengths_) strength -= mean;
  }

  const std::vector<double>& strengths() const { return strengths_; }

  // Whole points, so that there are ties.
  std::vector<GameResult> play(std::span<const Table> tables) {
    std::vector<GameResult> games;
    for (const Table& table : tables) {
      GameResult& game = games.emplace_back();
      for (const PlayerIndex player : table.players) {
        const double luck =
            luck_ == Luck::gumbel ? -std::log(-std::log(uniform())) : 1.28 * normal();
        game.push_back(
            {player, static_cast<int>(std::lround(1000 + 20 * (strengths_[player] + luck)))});
      }
    }
    return games;
  }

 private:
  double uniform() { return (static_cast<double>(random_.next() >> 11U) + 0.5) * 0x1p-53; }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  Random random_;
  Luck luck_;
  std::vector<double> strengths_;
};

}  // namespace snakepit
