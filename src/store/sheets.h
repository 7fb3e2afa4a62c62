#pragma once

#include <cstdint>

#include "store/tournaments.h"

// A tournament's grade sheet, in revisions. One that has been published never changes.
namespace snakepit::store {

struct Revision {
  int number = 1;
  std::int64_t at = 0;
  std::optional<std::int64_t> published{};  // when it first was
  std::string teacher{};
  std::string reason{};
  std::string grades{};
  std::string changes = "[]";  // JSON, since the revision before
};

// Oldest first. There is one from the moment that the tournament is done.
std::vector<Revision> revisions_of(const Connection& db, TournamentId id);
std::optional<Revision> latest_revision(const Connection& db, TournamentId id);
// Without its changes.
std::optional<Revision> last_published(const Connection& db, TournamentId id);
// JSON, as a grade book records itself.
std::string sheet_record(const Connection& db, TournamentId id, int revision);

// Adds it, or replaces an unpublished one of that number.
void save_sheet(const Connection& db, TournamentId id, const Revision& revision,
                std::string_view record);
void publish_sheet(const Connection& db, TournamentId id, std::int64_t at);
// When the log last has it graded or published.
std::optional<std::int64_t> last_graded(const Connection& db, TournamentId id);

}  // namespace snakepit::store
