#include "store/deadlines.h"

namespace snakepit::store {
namespace {

Deadline deadline_in(Query query) {
  return query.first([](const Query& row) { return row.number(0); });
}

}  // namespace

Deadline course_deadline(const Connection& db) {
  return deadline_in(db.query("SELECT value FROM course WHERE key = 'deadline'"));
}

void set_course_deadline(const Connection& db, Deadline deadline) {
  db.run("DELETE FROM course WHERE key = 'deadline'");
  if (deadline) db.run("INSERT INTO course VALUES ('deadline', ?)", *deadline);
}

Deadline extension_of(const Connection& db, std::string_view id) {
  return deadline_in(db.query("SELECT deadline FROM extensions WHERE id = ?", id));
}

void set_extension(const Connection& db, std::string_view id, Deadline deadline) {
  db.run("DELETE FROM extensions WHERE id = ?", id);
  if (deadline) db.run("INSERT INTO extensions VALUES (?, ?)", id, *deadline);
}

Deadline deadline_of(const Connection& db, std::string_view id) {
  const Deadline course = course_deadline(db);
  return course ? std::max(course, extension_of(db, id)) : std::nullopt;
}

std::optional<int> frozen_version(const Connection& db, std::string_view account,
                                  std::string_view rules) {
  return db
      .query(
          "SELECT number FROM activations WHERE account = ? AND rules = ? AND at <= ? ORDER BY id "
          "DESC",
          account, rules, deadline_of(db, account).value_or(INT64_MAX))
      .first([](const Query& row) { return row.integer(0); });
}

}  // namespace snakepit::store
