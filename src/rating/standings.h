#pragma once

#include <cstdint>
#include <map>

#include "rating/ratings.h"

namespace snakepit {

struct Standing {
  PlayerIndex player = 0;
  Rating rating{};
  int rank = 0;
  // The ranks that the ends of its interval would have.
  int best_rank = 0;
  int worst_rank = 0;

  // Sums over its games.
  int games = 0;
  int wins = 0;
  int survivals = 0;
  int faults = 0;
  std::int64_t score = 0;
  std::int64_t ticks = 0;
  std::int64_t cpu_us = 0;
  std::map<std::string_view, int> deaths{};                // by the cause's name
  std::array<int, kFaultKindNames.size()> faulty_games{};  // by the last fault in each

  int deaths_by(const CauseText& cause) const;
  double mean_score() const;
  double mean_ticks() const;
  double survival() const;  // the share of games that it ended alive
  double cpu_ms_a_move() const;
};

// By rank, and then by player.
std::vector<Standing> standings_of(std::size_t players, std::span<const GameResult> games);

// The same with ratings that were fitted before, by player.
std::vector<Standing> standings_of(std::span<const Rating> ratings,
                                   std::span<const GameResult> games);
// Sorts them, and ranks them among themselves.
void rank_by_rating(std::vector<Standing>& standings);

// The figures, without whose they are.
Json standing_json(const Standing& standing);

// How one bot has fared against another.
struct Rivalry {
  PlayerIndex rival = 0;
  int games = 0;
  int losses = 0;  // games in which the rival placed better
  int deaths = 0;  // on the rival's body or head
};

// Those that it lost to most, beyond an even share, come first.
std::vector<Rivalry> rivalries_of(PlayerIndex player, std::span<const GameResult> games);

}  // namespace snakepit
