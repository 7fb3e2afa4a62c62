#include "store/term/markings.h"

namespace snakepit::store {
namespace {

template <typename... Values>
std::optional<Marking> first_marking(const Connection& db, std::string_view condition,
                                     const Values&... values) {
  return db
      .query("SELECT id, assignment, teacher, created, heading, state, error FROM markings WHERE " +
                 std::string(condition),
             values...)
      .first([](const Query& row) {
        return Marking{row.number(0), row.number(1), row.text(2),
                       row.number(3), row.text(4),   job_state_named(row.text(5)),
                       row.text(6)};
      });
}

}  // namespace

std::int64_t add_marking(const Connection& db, const Marking& marking, std::string_view ranks) {
  db.run("INSERT INTO markings VALUES (NULL, ?, ?, ?, ?, ?, 'running', '')", marking.assignment,
         marking.teacher, marking.created, marking.heading, ranks);
  return db.last_row_id();
}

std::string ranks_of(const Connection& db, std::int64_t marking) {
  return db.text("SELECT ranks FROM markings WHERE id = ?", marking);
}

std::optional<Marking> find_marking(const Connection& db, std::int64_t id) {
  return first_marking(db, "id = ?", id);
}

std::optional<Marking> latest_marking(const Connection& db, std::int64_t assignment) {
  return first_marking(db, "assignment = ? ORDER BY id DESC", assignment);
}

std::optional<Marking> latest_finished_marking(const Connection& db, std::int64_t assignment) {
  return first_marking(db, "assignment = ? AND state = 'done' ORDER BY id DESC", assignment);
}

std::optional<Marking> next_running_marking(const Connection& db) {
  return first_marking(db, "state = 'running' ORDER BY id");
}

void end_marking(const Connection& db, std::int64_t id, JobState state, std::string_view error) {
  db.run("UPDATE markings SET state = ?, error = ? WHERE id = ? AND state = 'running'",
         name_of(state), error, id);
}

void add_mark(const Connection& db, std::int64_t marking, std::string_view account,
              std::string_view record) {
  db.run("INSERT INTO marks VALUES (?, ?, ?)", marking, account, record);
}

std::map<std::string, std::string> marks_of(const Connection& db, std::int64_t marking) {
  std::map<std::string, std::string> records;
  for (Query row = db.query("SELECT account, record FROM marks WHERE marking = ?", marking);
       row.next();)
    records[row.text(0)] = row.text(1);
  return records;
}

std::string mark_of(const Connection& db, std::int64_t marking, std::string_view account) {
  return db.text("SELECT record FROM marks WHERE marking = ? AND account = ?", marking, account);
}

std::int64_t count_marks(const Connection& db, std::int64_t marking) {
  return db.number("SELECT count(*) FROM marks WHERE marking = ?", marking);
}

void add_adjustment(const Connection& db, std::int64_t assignment, const Adjustment& adjustment) {
  db.run("INSERT INTO adjustments VALUES (NULL, ?, ?, ?, ?, nullif(?, -1), ?, ?, ?)", assignment,
         adjustment.account, adjustment.at, adjustment.author, adjustment.hundredths.value_or(-1),
         adjustment.reason, adjustment.feedback, adjustment.out_of);
}

std::vector<Adjustment> adjustments_of(const Connection& db, std::int64_t assignment,
                                       std::string_view account) {
  return db
      .query(
          "SELECT id, account, at, author, hundredths, reason, feedback, out_of FROM adjustments "
          "WHERE assignment = ? AND ? IN ('', account) ORDER BY id",
          assignment, account)
      .all([](const Query& row) {
        return Adjustment{row.number(0),
                          row.text(1),
                          row.number(2),
                          row.text(3),
                          row.is_null(4) ? std::nullopt : std::optional(row.number(4)),
                          row.text(5),
                          row.text(6),
                          row.integer(7)};
      });
}

void publish_marks(const Connection& db, std::int64_t assignment, std::int64_t marking,
                   std::int64_t at) {
  db.run("INSERT INTO publications SELECT NULL, ?, ?, ifnull(max(id), 0), ? FROM adjustments",
         assignment, marking, at);
}

std::optional<Publication> publication_of(const Connection& db, std::int64_t assignment) {
  Query row = db.query(
      "SELECT marking, last_adjustment, at FROM publications WHERE assignment = ? ORDER BY id DESC",
      assignment);
  if (!row.next() || row.number(0) == 0) return std::nullopt;
  return Publication{row.number(0), row.number(1), row.number(2)};
}

}  // namespace snakepit::store
