#pragma once

#include "rating/game_result.h"

namespace snakepit {

// On the scale of chess: the mean is 1500, and a bot that is 400 above another finishes ahead of it
// ten times as often as behind.
struct Rating {
  double value = 0;
  double low = 0;  // a 95% interval
  double high = 0;
};

inline constexpr double kMeanRating = 1500;
inline constexpr double kPointsForALogit = 173.71779276130073;  // 400 / ln 10

inline constexpr double kDeviationsFor95 = 1.959964;

struct Intervals {
  double widening = 1;
  std::size_t exact_up_to = 256;  // players; for more they are close to exact
};

// Fits a Plackett-Luce model to all the games at once. docs/ratings.md has the method.
std::vector<Rating> fit_ratings(std::size_t players, std::span<const GameResult> games,
                                Intervals intervals = {});

}  // namespace snakepit
