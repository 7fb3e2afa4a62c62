#include "store/versions.h"

#include <fmt/core.h>

#include <stdexcept>

namespace snakepit::store {
namespace {

std::string select_versions(std::string_view report, std::string_view rest) {
  return fmt::format(
      "SELECT number, rules, file_name, compiled, created, {}, builds.id, label, iif(began_as_try, "
      "(SELECT min(at) FROM activations WHERE (account, rules, number) = "
      "(versions.account, versions.rules, versions.number)), created) "
      "FROM versions LEFT JOIN builds USING (account, number) WHERE {}",
      report, rest);
}

Version version_in(const Query& row) {
  return {row.integer(0),
          row.text(1),
          row.text(2),
          row.integer(3) != 0,
          row.number(4),
          row.text(5),
          !row.is_null(6),
          row.text(7),
          row.is_null(8) ? std::nullopt : std::optional(row.number(8))};
}

Build build_in(const Query& row) {
  return {row.number(0), row.text(1), row.integer(2)};
}

void add_activation(const Connection& db, std::string_view account, const Version& version,
                    std::int64_t at) {
  db.run("INSERT INTO activations VALUES (NULL, ?, ?, ?, ?)", account, version.rules,
         version.number, at);
}

// Activations are in the order in which they were received, whenever their builds ended.
void update_active_version(const Connection& db, std::string_view account, std::string_view rules) {
  db.run(
      "REPLACE INTO active_versions SELECT account, rules, number FROM activations JOIN versions "
      "USING (account, rules, number) WHERE account = ? AND rules = ? AND compiled "
      "ORDER BY id DESC LIMIT 1",
      account, rules);
}

}  // namespace

Build add_version(const Connection& db, std::string_view account, const Version& version,
                  const Source& source) {
  Version added = version;
  added.number = static_cast<int>(
      db.number("SELECT max(number) FROM versions WHERE account = ?", account) + 1);
  db.run(
      "INSERT INTO versions (account, number, rules, file_name, compiled, created, report, source, "
      "language, protocol, began_as_try) VALUES (?, ?, ?, ?, 0, ?, '{}', ?, ?, ?, ?)",
      account, added.number, added.rules, added.file_name, added.created, Blob{source.bytes},
      toolchain_of(source.language).name, source.protocol, !added.handed_in);
  if (added.handed_in) add_activation(db, account, added, added.created);
  db.run("INSERT INTO builds VALUES (NULL, ?, ?)", account, added.number);
  return {db.last_row_id(), std::string(account), added.number};
}

std::vector<Build> queued_builds(const Connection& db) {
  return db.query("SELECT id, account, number FROM builds ORDER BY id").all(build_in);
}

std::optional<Build> find_build(const Connection& db, std::int64_t id) {
  return db.query("SELECT id, account, number FROM builds WHERE id = ?", id).first(build_in);
}

Build build_of(const Connection& db, std::string_view account, int number) {
  return {db.number("SELECT id FROM builds WHERE account = ? AND number = ?", account, number),
          std::string(account), number};
}

void finish_build(const Connection& db, const Build& build, bool compiled,
                  std::string_view report) {
  db.run("DELETE FROM builds WHERE id = ?", build.id);
  db.run("UPDATE versions SET compiled = ?, report = ? WHERE account = ? AND number = ?", compiled,
         report, build.account, build.number);
  update_active_version(db, build.account,
                        find_version(db, build.account, build.number).value().rules);
}

void set_protocol(const Connection& db, std::string_view account, int number,
                  std::string_view protocol) {
  db.run("UPDATE versions SET protocol = ? WHERE account = ? AND number = ? AND protocol = ''",
         protocol, account, number);
}

void set_report(const Connection& db, std::string_view account, int number,
                std::string_view report) {
  db.run("UPDATE versions SET report = ? WHERE account = ? AND number = ?", report, account,
         number);
}

void set_label(const Connection& db, std::string_view account, int number, std::string_view label) {
  db.run("UPDATE versions SET label = ? WHERE account = ? AND number = ?", label, account, number);
}

std::vector<Version> versions_of(const Connection& db, std::string_view account,
                                 std::string_view rules) {
  return db
      .query(select_versions("''", "account = ? AND rules = ? ORDER BY number"), account, rules)
      .all(version_in);
}

std::vector<Version> uploads_of(const Connection& db, std::string_view account,
                                std::string_view rules) {
  std::vector<Version> versions = versions_of(db, account, rules);
  std::erase_if(versions, [](const Version& version) { return !version.handed_in; });
  return versions;
}

std::vector<Version> versions_like(const Connection& db, std::string_view account,
                                   std::string_view rules, const Source& source) {
  // The length comes first, since SQLite knows it without reading the bytes.
  return db
      .query(select_versions("report",
                             "account = ?1 AND rules = ?2 AND file_name = ?3 AND "
                             "length(source) = length(?4) AND source = ?4 AND ?5 IN ('', protocol) "
                             "ORDER BY number = ?6 DESC, number DESC"),
             account, rules, source.name, Blob{source.bytes}, source.protocol,
             active_version(db, account, rules).value_or(0))
      .all(version_in);
}

std::optional<Version> find_version(const Connection& db, std::string_view account, int number) {
  return db.query(select_versions("report", "account = ? AND number = ?"), account, number)
      .first(version_in);
}

bool can_play(const Connection& db, std::string_view account, int number, std::string_view rules) {
  const std::optional<Version> version = find_version(db, account, number);
  return version && version->compiled && version->rules == rules;
}

PlannedSeat seat_of(const Connection& db, std::string_view account, int number) {
  return {find_version(db, account, number).value().snake(), "", std::string(account), number};
}

Source source_of(const Connection& db, std::string_view account, int number) {
  Query row = db.query(
      "SELECT file_name, language, source, protocol FROM versions WHERE account = ? AND number = ?",
      account, number);
  if (!row.next()) throw std::runtime_error("the database lacks a version that it refers to");
  return {row.text(0), language_named(row.text(1)), row.text(2), row.text(3)};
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
  add_activation(db, account, version, at);
  update_active_version(db, account, version.rules);
}

std::optional<Activation> last_activation(const Connection& db, std::string_view account,
                                          std::string_view rules) {
  return db
      .query(
          "SELECT number, at FROM activations WHERE account = ? AND rules = ? ORDER BY id DESC "
          "LIMIT 1",
          account, rules)
      .first([](const Query& row) {
        return Activation{row.integer(0), row.number(1)};
      });
}

std::optional<int> last_version(const Connection& db, std::string_view account,
                                std::string_view rules) {
  return db
      .query("SELECT number FROM last_versions WHERE account = ? AND rules = ?", account, rules)
      .first([](const Query& row) { return row.integer(0); });
}

void set_last_version(const Connection& db, std::string_view account, int number) {
  db.run(
      "REPLACE INTO last_versions SELECT account, rules, number FROM versions "
      "WHERE account = ? AND number = ?",
      account, number);
}

std::vector<ActiveBot> active_bots(const Connection& db, std::string_view rules) {
  return db
      .query(
          "SELECT account, name, number, created, file_name, class FROM active_versions JOIN "
          "versions "
          "USING (account, number, rules) LEFT JOIN roster ON roster.id = account "
          "WHERE rules = ? AND account NOT IN (SELECT id FROM removed_students) ORDER BY account",
          rules)
      .all([](const Query& row) {
        return ActiveBot{row.text(0),
                         row.text(1),
                         row.integer(2),
                         row.number(3),
                         SnakeId::find_in(row.text(4)).value(),
                         row.text(5)};
      });
}

}  // namespace snakepit::store
