#pragma once

#include <cstdint>

#include "course/assignment.h"
#include "store/database.h"

// When work is due, and which version counted then. Times are Unix seconds.
namespace snakepit::store {

// An empty ID stands for the whole class.
Deadline extension_of(const Connection& db, std::string_view id, const Assignment& assignment);
void set_extension(const Connection& db, std::string_view id, const Assignment& assignment,
                   Deadline deadline);
// The later of the two. None while the assignment has no deadline.
Deadline deadline_of(const Connection& db, std::string_view id, const Assignment& assignment);

// What an account had handed in by its deadline, or has now if that has not come.
struct HandedIn {
  struct Attempt {
    int version = 0;
    int days_late = 0;
    std::int64_t at = 0;  // when it was uploaded, handed in or gone back to
  };
  // The version that was active at the deadline, and at the end of each late day that is allowed.
  // Each is marked, and the best counts.
  std::vector<Attempt> attempts;
  std::optional<int> version;  // the first of them, which plays in tournaments
  std::vector<int> queued;     // of these, the first to compile replaces it
  bool awaits_compiler = false;
};
HandedIn handed_in(const Connection& db, std::string_view account, const Assignment& assignment);

}  // namespace snakepit::store
