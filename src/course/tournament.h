#pragma once

#include <cstdint>

#include "course/field.h"
#include "course/grades.h"
#include "league/settling.h"

namespace snakepit {

inline constexpr std::size_t kMaxGamesEach = 10'000;
inline constexpr std::size_t kMaxTournamentGames = 500'000;

// With the bots, all that decides a tournament.
struct Format {
  Rules rules;
  std::size_t games = 100;  // for each bot, or the most for one if it settles
  std::size_t seats = 10;
  std::uint64_t seed = 0;
  Grades settles{};  // unless empty, only bots whose grade is in doubt play on

  // Throws InputError if the table is empty.
  void settle(Grades grades);
  // Throws InputError if there are too few bots or too many games.
  void check(std::size_t bots) const;
  std::optional<Settling> settling(std::span<const Contestant> bots) const;
};

// A tournament as far as it has been played.
struct Results {
  Format format;
  std::vector<Contestant> contestants{};
  std::vector<Rejection> rejected{};
  std::vector<GameResult> games{};  // in the order of the schedule
  std::vector<Doubt> doubts{};

  std::vector<Rating> ratings() const;
};

// Which games a tournament plays. It follows from the format and the results alone.
class Schedule {
 public:
  // Throws as `Format::check` does.
  Schedule(const Format& format, std::span<const Contestant> bots);

  // Those after `played` that can be played at once. Empty when the tournament is over.
  std::vector<Table> next(std::span<const GameResult> played);

 private:
  std::optional<Settling> settling_;
  std::size_t start_ = 0;  // the number of games before the batch
  std::vector<Table> batch_;
};

// House bots take up no student's grade, unless there are only house bots.
std::vector<bool> graded_in(std::span<const Contestant> bots);

// The format, the files left out and the doubts, for users.
Json format_json(const Results& results, bool in_chinese);

// All but the games, as journals and the database store it. Reading throws InputError.
Json heading_json(const Results& results);
Results read_heading(const JsonField& root);

}  // namespace snakepit
