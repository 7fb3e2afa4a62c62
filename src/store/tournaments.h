#pragma once

#include <cstdint>

#include "league/tournament.h"
#include "store/database.h"
#include "store/job_state.h"
#include "store/plan.h"

// Tournaments. Each keeps its own copy of the sources, and all its games.
namespace snakepit::store {

using TournamentId = std::int64_t;

struct StoredTournament {
  TournamentId id = 0;
  std::string teacher;
  std::int64_t created = 0;
  JobState state = JobState::running;
  std::string error{};
  bool is_from_zip = false;
  bool is_final = false;  // every deadline had passed when it began
  bool is_published = false;
  std::string grades{};
  std::int64_t games_in_all = 0;  // 0 until its bots are compiled
  std::int64_t games_played = 0;
};

struct TournamentFile {
  league::HandIn hand_in;
  int version = 0;  // 0 if it came in a ZIP
};

// `heading` has the format, and what has been rejected so far.
TournamentId add_tournament(const Connection& db, const StoredTournament& tournament,
                            const league::Results& heading, std::span<const TournamentFile> files);
std::optional<StoredTournament> find_tournament(const Connection& db, TournamentId id);
// Newest first.
std::vector<StoredTournament> all_tournaments(const Connection& db);
std::vector<TournamentFile> tournament_files(const Connection& db, TournamentId id);

league::Results tournament_heading(const Connection& db, TournamentId id);
// With its games, whose matches go into `matches`.
league::Results tournament_results(const Connection& db, TournamentId id,
                                   std::vector<MatchId>& matches);

void set_contestants(const Connection& db, TournamentId id, const league::Results& heading,
                     std::size_t games_in_all);
void add_tournament_game(const Connection& db, TournamentId id, std::size_t number, MatchId match,
                         const league::GameResult& result);
void set_tournament_state(const Connection& db, TournamentId id, JobState state,
                          std::string_view error = "");
// Its grades, and whether it is published.
void set_grading(const Connection& db, const StoredTournament& tournament);

}  // namespace snakepit::store
