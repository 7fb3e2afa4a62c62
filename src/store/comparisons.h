#pragma once

#include <cstdint>

#include "game/ruleset.h"
#include "store/database.h"
#include "store/job_state.h"

// Comparisons of two versions of one account's bot.
namespace snakepit::store {

struct StoredComparison {
  std::int64_t id = 0;
  std::string account;
  Rules rules;
  int newer = 0;
  int older = 0;
  std::int64_t seed = 0;
  JobState state = JobState::running;
  std::string outcome = "{}";  // JSON, so far
};

// Stops the account's earlier one.
std::int64_t add_comparison(const Connection& db, const StoredComparison& comparison);
std::optional<StoredComparison> find_comparison(const Connection& db, std::int64_t id);
std::optional<StoredComparison> latest_comparison(const Connection& db, std::string_view account);
std::vector<StoredComparison> running_comparisons(const Connection& db);

// These change only one that is running.
void set_comparison_outcome(const Connection& db, std::int64_t id, std::string_view outcome);
void end_comparison(const Connection& db, std::int64_t id, JobState state);

}  // namespace snakepit::store
