#pragma once

#include <cstdint>
#include "course/assignment.h"
#include "store/database.h"

// A course's assignments. It always has at least one.
namespace snakepit::store {

// By deadline, and those without one last.
std::vector<Assignment> assignments(const Connection& db);
std::optional<Assignment> find_assignment(const Connection& db, std::int64_t id);

// The first that still takes work, late or not, from the class or that student; else the last.
// With a ruleset it is chosen among those that have it, or else is seen as if it had it.
Assignment current_assignment(const Connection& db, std::int64_t now, std::string_view student = "",
                              const std::optional<std::string>& ruleset = {});
// An assignment keeps a deadline for each ruleset that it has had.
Assignment under_ruleset(const Connection& db, Assignment assignment, std::string_view ruleset);

// Adds one whose ID is 0. Returns its ID.
std::int64_t save_assignment(const Connection& db, const Assignment& assignment);
// Assignments of one ruleset share the course's settings, until one is past its deadline and the
// settings are changed for another. It then keeps its own, so that its marks stay as they were.
Rules rules_of(const Connection& db, const Assignment& assignment);
// The caller saves `assignment`.
void change_rules(const Connection& db, Assignment& assignment, const Rules& rules,
                  std::int64_t now);

// Whether a tournament or a marking belongs to it.
bool has_results(const Connection& db, std::int64_t assignment);
void drop_assignment(const Connection& db, std::int64_t assignment);

}  // namespace snakepit::store
