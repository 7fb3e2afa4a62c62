#include "store/versions.h"

#include <stdexcept>

namespace snakepit::store {
namespace {

Version version_in(const Query& row) {
  return {row.integer(0),      row.text(1),   row.text(2),
          row.integer(3) != 0, row.number(4), row.text(5)};
}

}  // namespace

int add_version(const Connection& db, std::string_view account, const Version& version,
                std::string_view source) {
  Version added = version;
  added.number = static_cast<int>(
      db.number("SELECT max(number) FROM versions WHERE account = ?", account) + 1);
  db.run(
      "INSERT INTO versions (account, number, rules, file_name, compiled, created, report, source) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      account, added.number, added.rules, added.file_name, added.compiled, added.created,
      added.report, Blob{source});
  if (added.compiled) set_active_version(db, account, added, added.created);
  return added.number;
}

void set_report(const Connection& db, std::string_view account, int number,
                std::string_view report) {
  db.run("UPDATE versions SET report = ? WHERE account = ? AND number = ?", report, account,
         number);
}

std::vector<Version> versions_of(const Connection& db, std::string_view account,
                                 std::string_view rules) {
  return db
      .query(
          "SELECT number, rules, file_name, compiled, created, '' FROM versions "
          "WHERE account = ? AND rules = ? ORDER BY number",
          account, rules)
      .all(version_in);
}

std::optional<Version> find_version(const Connection& db, std::string_view account, int number) {
  return db
      .query(
          "SELECT number, rules, file_name, compiled, created, report FROM versions "
          "WHERE account = ? AND number = ?",
          account, number)
      .first(version_in);
}

bool can_play(const Connection& db, std::string_view account, int number, std::string_view rules) {
  const std::optional<Version> version = find_version(db, account, number);
  return version && version->compiled && version->rules == rules;
}

Source source_of(const Connection& db, std::string_view account, int number) {
  Query row = db.query("SELECT file_name, source FROM versions WHERE account = ? AND number = ?",
                       account, number);
  if (!row.next()) throw std::runtime_error("the database lacks a version that it refers to");
  return {row.text(0), language_of(row.text(0)).value_or(Language::c), row.text(1)};
}

std::int64_t source_bytes_of(const Connection& db, std::string_view account) {
  return db.number("SELECT sum(length(source)) FROM versions WHERE account = ?", account);
}

std::optional<int> active_version(const Connection& db, std::string_view account,
                                  std::string_view rules) {
  return db
      .query("SELECT number FROM active_versions WHERE account = ? AND rules = ?", account, rules)
      .first([](const Query& row) { return row.integer(0); });
}

void set_active_version(const Connection& db, std::string_view account, const Version& version,
                        std::int64_t at) {
  db.run("INSERT INTO activations VALUES (NULL, ?, ?, ?, ?)", account, version.rules,
         version.number, at);
  db.run("REPLACE INTO active_versions VALUES (?, ?, ?)", account, version.rules, version.number);
}

std::vector<ActiveBot> active_bots(const Connection& db, std::string_view rules) {
  return db
      .query(
          "SELECT account, name, number, versions.created, snake FROM active_versions JOIN "
          "versions "
          "USING (account, number, rules) JOIN accounts ON accounts.id = account "
          "LEFT JOIN roster ON roster.id = account WHERE rules = ? ORDER BY account",
          rules)
      .all([](const Query& row) {
        return ActiveBot{row.text(0), row.text(1), row.integer(2), row.number(3),
                         SnakeId::parse(row.text(4))};
      });
}

}  // namespace snakepit::store
