#pragma once

#include <cstdint>

#include "course/field.h"

namespace snakepit {

inline constexpr std::size_t kMaxGamesEach = 10'000;
inline constexpr std::size_t kMaxTournamentGames = 500'000;

// With the bots, all that decides a tournament.
struct Format {
  Rules rules;
  std::size_t games = 100;  // for each bot
  std::size_t seats = 10;
  std::uint64_t seed = 0;

  // Throws InputError if there are too few bots or too many games.
  std::vector<Table> schedule(std::size_t bots) const;
};

// A tournament as far as it has been played.
struct Results {
  Format format;
  std::vector<Contestant> contestants{};
  std::vector<Rejection> rejected{};
  std::vector<GameResult> games{};  // in the order of the schedule
  std::vector<Doubt> doubts{};
};

// The format, the files left out and the doubts, for users.
Json format_json(const Results& results, bool in_chinese);

// All but the games, as journals and the database store it. Reading throws InputError.
Json heading_json(const Results& results);
Results read_heading(const JsonField& root);

}  // namespace snakepit
