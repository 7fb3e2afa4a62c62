#pragma once

#include <cstdint>
#include <optional>

#include "store/database.h"

// When work is due, and which version counted then. Times are Unix seconds.
namespace snakepit::store {

using Deadline = std::optional<std::int64_t>;

Deadline course_deadline(const Connection& db);
void set_course_deadline(const Connection& db, Deadline deadline);

Deadline extension_of(const Connection& db, std::string_view id);
void set_extension(const Connection& db, std::string_view id, Deadline deadline);

// The later of the two. None while the course has no deadline.
Deadline deadline_of(const Connection& db, std::string_view id);

// The version that was active at the account's deadline, or is now if that has not come.
std::optional<int> frozen_version(const Connection& db, std::string_view account,
                                  std::string_view rules);

}  // namespace snakepit::store
