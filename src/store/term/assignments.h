#pragma once

#include <cstdint>
#include "course/assignment.h"
#include "store/database.h"

// A course's assignments. It always has at least one.
namespace snakepit::store {

// By deadline, and those without one last.
std::vector<Assignment> assignments(const Connection& db);
std::optional<Assignment> find_assignment(const Connection& db, std::int64_t id);

// The first whose deadline, the student's own if one is named, is not before `now`; else the last.
// With a ruleset it is chosen among those that have it, or else is seen as if it had it.
Assignment current_assignment(const Connection& db, std::int64_t now, std::string_view student = "",
                              const std::optional<std::string>& ruleset = {});
// An assignment keeps a deadline for each ruleset that it has had.
Assignment under_ruleset(const Connection& db, Assignment assignment, std::string_view ruleset);

// Adds one whose ID is 0. Returns its ID.
std::int64_t save_assignment(const Connection& db, const Assignment& assignment);
// Whether a tournament or a marking belongs to it.
bool has_results(const Connection& db, std::int64_t assignment);
void drop_assignment(const Connection& db, std::int64_t assignment);

}  // namespace snakepit::store
