#pragma once

#include <cstdint>

#include "store/job_state.h"
#include "store/matches.h"

// Work of many games on one version of a bot.
namespace snakepit::store {

enum class StudyKind : std::uint8_t { losses, tuning };

inline constexpr std::array<std::string_view, 2> kStudyKindNames{"losses", "tuning"};

constexpr std::string_view name_of(StudyKind kind) {
  return kStudyKindNames[static_cast<std::size_t>(kind)];
}

struct StoredStudy {
  std::int64_t id = 0;
  std::string account;  // it changes when the student's ID is corrected
  int version = 0;
  StudyKind kind = StudyKind::losses;
  Rules rules;
  std::uint64_t seed = 0;
  JobState state = JobState::running;
  std::string outcome = "{}";  // JSON: the progress, and then the result
  std::int64_t created = 0;
};

// Drops the account's oldest of that kind, past `most_kept`.
std::int64_t add_study(const Connection& db, const StoredStudy& study, int most_kept);
std::optional<StoredStudy> find_study(const Connection& db, std::int64_t id);
// The newest that was not stopped.
std::optional<StoredStudy> latest_study(const Connection& db, std::string_view account, int version,
                                        StudyKind kind);
std::optional<StoredStudy> running_study(const Connection& db, std::string_view account);
std::vector<StoredStudy> running_studies(const Connection& db);
// Changes only one that is running.
void update_study(const Connection& db, std::int64_t id, JobState state, std::string_view outcome);

// The newest `most` of its practice games and as many of its ladder games, of those with a replay.
// A what-if is left out, since another version may have played its start.
std::vector<MatchId> games_of_version(const Connection& db, std::string_view account, int version,
                                      int most);

}  // namespace snakepit::store
