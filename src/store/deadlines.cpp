#include "store/deadlines.h"

#include <algorithm>

namespace snakepit::store {

Deadline course_deadline(const Connection& db, std::string_view rules) {
  return extension_of(db, "", rules);
}

void set_course_deadline(const Connection& db, std::string_view rules, Deadline deadline) {
  set_extension(db, "", rules, deadline);
}

Deadline extension_of(const Connection& db, std::string_view id, std::string_view rules) {
  return db.query("SELECT deadline FROM deadlines WHERE rules = ? AND student = ?", rules, id)
      .first([](const Query& row) { return row.number(0); });
}

void set_extension(const Connection& db, std::string_view id, std::string_view rules,
                   Deadline deadline) {
  db.run("DELETE FROM deadlines WHERE rules = ? AND student = ?", rules, id);
  if (deadline) db.run("INSERT INTO deadlines VALUES (?, ?, ?)", rules, id, *deadline);
}

Deadline deadline_of(const Connection& db, std::string_view id, std::string_view rules) {
  const Deadline course = course_deadline(db, rules);
  return course ? std::max(course, extension_of(db, id, rules)) : std::nullopt;
}

HandedIn handed_in(const Connection& db, std::string_view account, std::string_view rules) {
  HandedIn work;
  Query row = db.query(
      "SELECT number, compiled FROM activations JOIN versions USING (account, rules, number) "
      "LEFT JOIN builds USING (account, number) WHERE account = ? AND rules = ? AND at <= ? "
      "AND (compiled OR builds.id IS NOT NULL) ORDER BY activations.id DESC",
      account, rules, deadline_of(db, account, rules).value_or(INT64_MAX));
  while (!work.version && row.next()) {
    if (row.integer(1) != 0) {
      work.version = row.integer(0);
    } else {
      work.queued.push_back(row.integer(0));
    }
  }
  return work;
}

}  // namespace snakepit::store
