#include "store/sheets.h"

namespace snakepit::store {
namespace {

std::string select_revisions(std::string_view order) {
  return "SELECT revision, at, published, teacher, reason, grades, changes FROM sheets "
         "WHERE tournament = ? ORDER BY revision " +
         std::string(order);
}

Revision revision_in(const Query& row) {
  return {
      row.integer(0), row.number(1), row.is_null(2) ? std::nullopt : std::optional(row.number(2)),
      row.text(3),    row.text(4),   row.text(5),
      row.text(6)};
}

}  // namespace

std::vector<Revision> revisions_of(const Connection& db, TournamentId id) {
  return db.query(select_revisions("ASC"), id).all(revision_in);
}

std::optional<Revision> latest_revision(const Connection& db, TournamentId id) {
  return db.query(select_revisions("DESC"), id).first(revision_in);
}

std::optional<Revision> last_published(const Connection& db, TournamentId id) {
  return db
      .query(
          "SELECT revision, at, published, teacher, reason, grades, '[]' FROM sheets "
          "WHERE tournament = ? AND published IS NOT NULL ORDER BY revision DESC",
          id)
      .first(revision_in);
}

std::string sheet_record(const Connection& db, TournamentId id, int revision) {
  return db.text("SELECT record FROM sheets WHERE tournament = ? AND revision = ?", id, revision);
}

void save_sheet(const Connection& db, TournamentId id, const Revision& revision,
                std::string_view record) {
  db.run("DELETE FROM sheets WHERE tournament = ? AND revision = ? AND published IS NULL", id,
         revision.number);
  db.run("INSERT INTO sheets VALUES (?, ?, ?, NULL, ?, ?, ?, ?, ?)", id, revision.number,
         revision.at, revision.teacher, revision.reason, revision.grades, revision.changes, record);
}

void publish_sheet(const Connection& db, TournamentId id, std::int64_t at) {
  db.run("UPDATE sheets SET published = ? WHERE tournament = ? AND published IS NULL", at, id);
}

std::optional<std::int64_t> last_graded(const Connection& db, TournamentId id) {
  return db
      .query(
          "SELECT at FROM actions WHERE name = 'grade_tournament' AND "
          "json_extract(details, '$.tournament') = ? ORDER BY id DESC",
          id)
      .first([](const Query& row) { return row.number(0); });
}

}  // namespace snakepit::store
