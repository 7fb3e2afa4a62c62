#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "coach/tune_marks.h"

namespace snakepit::coach {

inline constexpr std::size_t kSearchSeeds = 64;
inline constexpr std::size_t kMostSearchGames = 1000;

// One for each constant.
using Values = std::vector<double>;

// What the search needs of the world.
struct Trials {
  // The points of a game on one of the `kSearchSeeds`. None if these values cannot play.
  std::function<std::optional<int>(const Values&, std::size_t seed)> points;
  std::function<bool()> has_time;
};

struct FoundValues {
  Values best;  // the constants' own, unless others scored more
  std::size_t tried = 0;
  std::size_t unplayable = 0;
  bool is_cut_short = false;
};

Values own_values(std::span<const Constant> constants);

// Successive halving on common seeds: first among values from all over the ranges, and then near
// the winner. The winner's lead is partly luck, so it is no verdict.
FoundValues search_values(std::span<const Constant> constants, std::uint64_t seed,
                          const Trials& trials);

}  // namespace snakepit::coach
