#pragma once

#include <cstdint>

#include "course/tournament.h"
#include "store/database.h"
#include "store/job_state.h"
#include "store/plan.h"

// Tournaments. Each keeps its own copy of the sources and the roster, and all its games.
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
  std::int64_t games_in_all = 0;  // 0 until its bots are compiled; it grows in one that settles
  std::int64_t games_played = 0;
  bool needs_review = false;
  std::int64_t assignment = 0;
  bool is_settling = false;
};

struct TournamentFile {
  HandIn hand_in;
  int version = 0;  // 0 if it came in a ZIP
};

// `heading` has the format, and what has been rejected so far.
TournamentId add_tournament(const Connection& db, const StoredTournament& tournament,
                            const Results& heading, std::span<const TournamentFile> files);
std::optional<StoredTournament> find_tournament(const Connection& db, TournamentId id);
// Newest first.
std::vector<StoredTournament> all_tournaments(const Connection& db);

// Of a student's versions, the first that compiles is to play.
std::vector<TournamentFile> tournament_files(const Connection& db, TournamentId id);
std::vector<std::string> tournament_paths(const Connection& db, TournamentId id);

// Those of its files that the compiler has yet to judge.
std::int64_t builds_awaited(const Connection& db, TournamentId id);
// Once there are none, this leaves one version for each student, with its protocol.
void drop_unused_versions(const Connection& db, TournamentId id);

// Copies the present class, as adding it does.
void copy_roster(const Connection& db, TournamentId id);
ClassList tournament_roster(const Connection& db, TournamentId id);
// The ID that the student who entered as `entered` has now. A ZIP's IDs are its own.
SnakeId present_id(const Connection& db, TournamentId id, SnakeId entered);
// The other way round. Two can have become one, of which only one had an account.
std::vector<SnakeId> entered_as(const Connection& db, TournamentId id, SnakeId present);

Choices tournament_choices(const Connection& db, TournamentId id);
void set_choices(const Connection& db, TournamentId id, const Choices& choices);
void set_needs_review(const Connection& db, TournamentId id, bool needs_review);

Results tournament_heading(const Connection& db, TournamentId id);
// With its games, whose matches go into `matches`.
Results tournament_results(const Connection& db, TournamentId id, std::vector<MatchId>& matches);

void set_contestants(const Connection& db, TournamentId id, const Results& heading,
                     std::size_t games_in_all);
void set_games_in_all(const Connection& db, TournamentId id, std::size_t games);
void add_tournament_game(const Connection& db, TournamentId id, std::size_t number, MatchId match,
                         const GameResult& result);
void set_tournament_state(const Connection& db, TournamentId id, JobState state,
                          std::string_view error = "");
// Its grades, and whether it is published.
void set_grading(const Connection& db, const StoredTournament& tournament);

}  // namespace snakepit::store
