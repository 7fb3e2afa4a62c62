#include "store/term/carrying.h"

#include <algorithm>

#include "game/dialect.h"

namespace snakepit::store {
namespace {

constexpr std::string_view kSeven = name_of(Dialect::usual);
constexpr std::string_view kKeptSeven = name_of(Dialect::with_has_key);

// Returns the copy's number.
int copy_version(const Connection& db, const std::string& account, int number,
                 const Carrying& carrying) {
  const std::string_view protocol =
      source_of(db, account, number).protocol == kSeven ? kKeptSeven : "";
  const std::int64_t known = db.number(
      "SELECT copy.number FROM versions AS old JOIN versions AS copy "
      "USING (account, created, file_name, began_as_try, source) "
      "WHERE account = ? AND old.number = ? AND copy.rules = ? AND copy.protocol = ? AND "
      "copy.compiled = old.compiled",
      account, number, carrying.to, protocol);
  if (known != 0) return static_cast<int>(known);
  const std::int64_t next =
      db.number("SELECT max(number) + 1 FROM versions WHERE account = ?", account);
  db.run(
      "INSERT INTO versions (account, number, rules, protocol, report, file_name, compiled, "
      "created, source, language, label, began_as_try) SELECT account, ?, ?, ?, "
      "iif(compiled, ?, report), file_name, compiled, created, source, language, label, "
      "began_as_try FROM versions WHERE account = ? AND number = ?",
      next, carrying.to, protocol, protocol.empty() ? carrying.report : carrying.report_of_seven,
      account, number);
  return static_cast<int>(next);
}

std::vector<Activation> activations_of(const Connection& db, const std::string& account,
                                       std::string_view rules) {
  return db
      .query("SELECT number, at FROM activations WHERE account = ? AND rules = ? ORDER BY id",
             account, rules)
      .all([](const Query& row) {
        return Activation{row.integer(0), row.number(1)};
      });
}

void copy_account(const Connection& db, const std::string& account, const Carrying& carrying) {
  std::map<int, int> copies;
  for (const Version& version : versions_of(db, account, carrying.from))
    copies[version.number] = copy_version(db, account, version.number, carrying);

  // The account may have worked in both games. The later choice then holds, whichever it was in.
  const std::vector<Activation> known = activations_of(db, account, carrying.to);
  std::vector<Activation> all = known;
  for (const Activation& old : activations_of(db, account, carrying.from)) {
    const Activation copy{copies.at(old.version), old.at};
    if (std::ranges::none_of(known, [&](const Activation& other) {
          return other.version == copy.version && other.at == copy.at;
        }))
      all.push_back(copy);
  }
  if (!known.empty()) std::ranges::stable_sort(all, {}, &Activation::at);
  db.run("DELETE FROM activations WHERE account = ? AND rules = ?", account, carrying.to);
  for (const auto& [number, at] : all)
    set_active_version(db, account, {number, std::string(carrying.to), "", true, at, ""}, at);

  const std::optional<int> last =
      known.empty() ? last_version(db, account, carrying.from) : std::nullopt;
  if (const std::optional<int> shown =
          last ? copies.at(*last) : active_version(db, account, carrying.to))
    set_last_version(db, account, *shown);
}

}  // namespace

bool has_used(const Connection& db, std::string_view rules) {
  return db.number(
             "SELECT EXISTS (SELECT 1 FROM assignments WHERE rules = ?1) OR "
             "EXISTS (SELECT 1 FROM active_versions WHERE rules = ?1)",
             rules) != 0;
}

std::vector<Build> versions_without_protocol(const Connection& db, std::string_view rules) {
  return db
      .query("SELECT account, number FROM versions WHERE rules = ? AND compiled AND protocol = ''",
             rules)
      .all([](const Query& row) {
        return Build{0, row.text(0), row.integer(1)};
      });
}

Deadline last_deadline(const Connection& db, const Assignment& assignment) {
  if (!assignment.deadline) return std::nullopt;
  return db.number("SELECT max(deadline) FROM deadlines WHERE assignment = ? AND rules = ?",
                   assignment.id, assignment.rules);
}

void copy_deadlines(const Connection& db, const Assignment& assignment, std::string_view to) {
  db.run(
      "REPLACE INTO deadlines SELECT assignment, ?, student, deadline FROM deadlines "
      "WHERE assignment = ? AND rules = ?",
      to, assignment.id, assignment.rules);
}

int copy_bots(const Connection& db, const Carrying& carrying) {
  const std::vector<std::string> accounts =
      db.query("SELECT DISTINCT account FROM versions WHERE rules = ?", carrying.from)
          .all([](const Query& row) { return row.text(0); });
  for (const std::string& account : accounts) copy_account(db, account, carrying);
  db.run(
      "INSERT OR IGNORE INTO veterans SELECT ?, name, snake, language, iif(protocol = ?, ?, ''), "
      "source FROM veterans WHERE rules = ? ORDER BY rowid",
      carrying.to, kSeven, kKeptSeven, carrying.from);
  return static_cast<int>(accounts.size());
}

}  // namespace snakepit::store
