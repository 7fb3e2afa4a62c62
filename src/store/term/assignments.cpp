#include "store/term/assignments.h"

#include <algorithm>

#include <nlohmann/json.hpp>
#include "game/position_json.h"
#include "store/course.h"
#include "store/deadlines.h"

namespace snakepit::store {
namespace {

std::string select_assignments(std::string_view rest) {
  return "SELECT id, name, assignments.rules, deadline, late_days, late_percent, weight, scheme, "
         "secret, own_rules FROM assignments LEFT JOIN deadlines ON assignment = id AND student = "
         "'' "
         "AND deadlines.rules = assignments.rules " +
         std::string(rest);
}

Assignment assignment_in(const Query& row) {
  return {row.number(0),
          row.text(1),
          row.text(2),
          row.is_null(3) ? std::nullopt : Deadline(row.number(3)),
          {row.integer(4), row.integer(5)},
          row.integer(6),
          row.text(7),
          row.number(8),
          row.text(9)};
}

}  // namespace

std::vector<Assignment> assignments(const Connection& db) {
  return db.query(select_assignments("ORDER BY deadline NULLS LAST, id")).all(assignment_in);
}

std::optional<Assignment> find_assignment(const Connection& db, std::int64_t id) {
  return db.query(select_assignments("WHERE id = ?"), id).first(assignment_in);
}

Assignment current_assignment(const Connection& db, std::int64_t now, std::string_view student,
                              const std::optional<std::string>& ruleset) {
  std::vector<Assignment> all = assignments(db);
  if (ruleset && std::ranges::count(all, *ruleset, &Assignment::rules) > 0)
    std::erase_if(all, [&](const Assignment& each) { return each.rules != *ruleset; });
  const Assignment& found = *std::find_if(all.begin(), all.end() - 1, [&](const Assignment& each) {
    return each.late.closes(deadline_of(db, student, each)) >= now;
  });
  return under_ruleset(db, found, ruleset.value_or(found.rules));
}

Assignment under_ruleset(const Connection& db, Assignment assignment, std::string_view ruleset) {
  if (assignment.rules == ruleset) return assignment;
  assignment.rules = ruleset;
  assignment.own_rules.clear();
  assignment.deadline = extension_of(db, "", assignment);
  return assignment;
}

std::int64_t save_assignment(const Connection& db, const Assignment& assignment) {
  Assignment saved = assignment;
  if (saved.id == 0) {
    db.run("INSERT INTO assignments DEFAULT VALUES");
    saved.id = db.last_row_id();
  }
  db.run(
      "UPDATE assignments SET name = ?, rules = ?, late_days = ?, late_percent = ?, weight = ?, "
      "scheme = ?, own_rules = ? WHERE id = ?",
      saved.name, saved.rules, saved.late.days, saved.late.percent, saved.weight, saved.scheme,
      saved.own_rules, saved.id);
  set_extension(db, "", saved, saved.deadline);
  return saved.id;
}

Rules rules_of(const Connection& db, const Assignment& assignment) {
  return assignment.own_rules.empty() ? rules_in_force(db, assignment.rules)
                                      : read_rules(JsonField(parse_json(assignment.own_rules)));
}

void change_rules(const Connection& db, Assignment& assignment, const Rules& rules,
                  std::int64_t now) {
  if (!assignment.own_rules.empty()) {
    assignment.own_rules = json_text(rules_json(rules));
    return;
  }
  for (Assignment other : assignments(db)) {
    if (other.id == assignment.id || other.rules != assignment.rules ||
        other.deadline.value_or(now) >= now)
      continue;
    other.own_rules = json_text(rules_json(rules_of(db, other)));
    save_assignment(db, other);
  }
  set_rules(db, rules);
}

bool has_results(const Connection& db, std::int64_t assignment) {
  return db.number(
             "SELECT 1 FROM tournaments WHERE assignment = ?1 "
             "UNION SELECT 1 FROM markings WHERE assignment = ?1",
             assignment) != 0;
}

void drop_assignment(const Connection& db, std::int64_t assignment) {
  db.run("DELETE FROM deadlines WHERE assignment = ?", assignment);
  db.run("DELETE FROM assignments WHERE id = ?", assignment);
}

}  // namespace snakepit::store
