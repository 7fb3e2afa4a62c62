#include "store/kept_positions.h"

namespace snakepit::store {

std::int64_t keep_position(const Connection& db, std::string_view account, const KeptPosition& kept,
                           std::string_view files) {
  db.run(
      "INSERT INTO positions (account, rules, name, accepted, match, seat, position, files) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      account, kept.rules, kept.name, kept.accepted, kept.match, kept.seat, kept.position, files);
  return db.last_row_id();
}

std::vector<KeptPosition> kept_positions(const Connection& db, std::string_view account,
                                         std::string_view rules) {
  return db
      .query(
          "SELECT id, rules, name, accepted, match, seat, position FROM positions "
          "WHERE account = ? AND rules = ? ORDER BY id",
          account, rules)
      .all([](const Query& row) {
        return KeptPosition{row.number(0), row.text(1),    row.text(2), row.text(3),
                            row.number(4), row.integer(5), row.text(6)};
      });
}

std::string files_of_position(const Connection& db, std::int64_t position) {
  return db.text("SELECT files FROM positions WHERE id = ?", position);
}

bool change_position(const Connection& db, std::string_view account, const KeptPosition& kept) {
  return db.run("UPDATE positions SET name = ?, accepted = ? WHERE id = ? AND account = ?",
                kept.name, kept.accepted, kept.id, account) > 0;
}

bool drop_position(const Connection& db, std::string_view account, std::int64_t position) {
  return db.run("DELETE FROM positions WHERE id = ? AND account = ?", position, account) > 0;
}

void set_answer(const Connection& db, std::int64_t position, int version, std::string_view answer) {
  db.run("REPLACE INTO answers SELECT id, ?, ? FROM positions WHERE id = ?", version, answer,
         position);
}

void forget_answers(const Connection& db, std::string_view account, int version) {
  db.run(
      "DELETE FROM answers WHERE version = ? AND position IN (SELECT id FROM positions WHERE "
      "account = ?)",
      version, account);
}

std::optional<std::string> find_answer(const Connection& db, std::int64_t position, int version) {
  return db
      .query("SELECT answer FROM answers WHERE position = ? AND version = ?", position, version)
      .first([](const Query& row) { return row.text(0); });
}

}  // namespace snakepit::store
