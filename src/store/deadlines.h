#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "store/database.h"

// When work is due, and which version counted then. Times are Unix seconds.
namespace snakepit::store {

using Deadline = std::optional<std::int64_t>;

// Each ruleset has its own.
Deadline course_deadline(const Connection& db, std::string_view rules);
void set_course_deadline(const Connection& db, std::string_view rules, Deadline deadline);
Deadline extension_of(const Connection& db, std::string_view id, std::string_view rules);
void set_extension(const Connection& db, std::string_view id, std::string_view rules,
                   Deadline deadline);
// The later of the two. None while the course has no deadline.
Deadline deadline_of(const Connection& db, std::string_view id, std::string_view rules);

// What an account had handed in by its deadline, or has now if that has not come.
struct HandedIn {
  std::optional<int> version;  // the one that was active, of those that are built
  std::vector<int> queued;  // later ones, newest first, of which the first to compile replaces it
};

HandedIn handed_in(const Connection& db, std::string_view account, std::string_view rules);

}  // namespace snakepit::store
