#pragma once

#include "course/assignment.h"
#include "store/versions.h"

// Copies a course's work from one ruleset to another. The originals stay as they are.
namespace snakepit::store {

// Whether an assignment has this ruleset, or anyone a bot that plays it.
bool has_used(const Connection& db, std::string_view rules);

// Those that compiled. Their `id` is 0.
std::vector<Build> versions_without_protocol(const Connection& db, std::string_view rules);

// With the longest extension.
Deadline last_deadline(const Connection& db, const Assignment& assignment);
// The class's, and the extensions.
void copy_deadlines(const Connection& db, const Assignment& assignment, std::string_view to);

struct Carrying {
  std::string_view from;
  std::string_view to;
  std::string report;           // for the copy of a version that compiled
  std::string report_of_seven;  // and of one that keeps its seven numbers
};

// Each version that has no copy yet, with the times at which it was handed in, and the bots of past
// terms. No build may be queued. Returns how many accounts have versions.
int copy_bots(const Connection& db, const Carrying& carrying);

}  // namespace snakepit::store
