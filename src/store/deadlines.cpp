#include "store/deadlines.h"

#include <algorithm>
#include <map>

namespace snakepit::store {

Deadline extension_of(const Connection& db, std::string_view id, const Assignment& assignment) {
  return db
      .query("SELECT deadline FROM deadlines WHERE assignment = ? AND rules = ? AND student = ?",
             assignment.id, assignment.rules, id)
      .first([](const Query& row) { return row.number(0); });
}

void set_extension(const Connection& db, std::string_view id, const Assignment& assignment,
                   Deadline deadline) {
  db.run("DELETE FROM deadlines WHERE assignment = ? AND rules = ? AND student = ?", assignment.id,
         assignment.rules, id);
  if (deadline) {
    db.run("INSERT INTO deadlines VALUES (?, ?, ?, ?)", assignment.id, assignment.rules, id,
           *deadline);
  }
}

Deadline deadline_of(const Connection& db, std::string_view id, const Assignment& assignment) {
  if (!assignment.deadline) return std::nullopt;
  return std::max(assignment.deadline, extension_of(db, id, assignment));
}

HandedIn handed_in(const Connection& db, std::string_view account, const Assignment& assignment) {
  const Deadline deadline = deadline_of(db, account, assignment);
  std::map<int, HandedIn> days;
  std::map<int, std::int64_t> times;  // by day
  for (Query row = db.query(
           "SELECT number, compiled, at FROM activations JOIN versions USING (account, rules, "
           "number) LEFT JOIN builds USING (account, number) WHERE account = ? AND rules = ? AND "
           "at <= ? AND (compiled OR builds.id IS NOT NULL) ORDER BY activations.id DESC",
           account, assignment.rules, assignment.late.closes(deadline));
       row.next();) {
    const int days_late = LatePolicy::days_late(deadline, row.number(2));
    HandedIn& day = days[days_late];
    if (day.version) continue;
    if (row.integer(1) == 0) {
      day.queued.push_back(row.integer(0));
      continue;
    }
    day.version = row.integer(0);
    times[days_late] = row.number(2);
    if (days_late == 0) break;
  }
  HandedIn work;
  for (const auto& [days_late, day] : days) {
    work.awaits_compiler |= !day.queued.empty();
    if (!work.version) {
      work.queued.insert(work.queued.end(), day.queued.begin(), day.queued.end());
      work.version = day.version;
    }
    if (day.version &&
        std::ranges::count(work.attempts, *day.version, &HandedIn::Attempt::version) == 0)
      work.attempts.push_back({*day.version, days_late, times[days_late]});
  }
  return work;
}

}  // namespace snakepit::store
