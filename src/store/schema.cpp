#include "store/schema.h"

#include <fmt/core.h>

#include <array>

#include "core/error.h"

namespace snakepit::store {
namespace {

constexpr std::int64_t kApplicationId = 0x536e6b50;  // "SnkP"

// Step N leads from version N to N + 1. A released step never changes. Times are Unix seconds.
constexpr std::array kMigrations{R"(
CREATE TABLE course (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE roster (id TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE codes (id TEXT PRIMARY KEY, code TEXT NOT NULL);
CREATE TABLE accounts (
  id TEXT PRIMARY KEY,
  snake TEXT NOT NULL UNIQUE,
  is_teacher INTEGER NOT NULL,
  password_hash TEXT NOT NULL,
  created INTEGER NOT NULL DEFAULT (strftime('%s')));
CREATE TABLE sessions (
  token_hash BLOB PRIMARY KEY,
  account TEXT NOT NULL REFERENCES accounts,
  expires INTEGER NOT NULL);
CREATE INDEX sessions_by_account ON sessions (account, expires);

CREATE TABLE versions (
  account TEXT NOT NULL REFERENCES accounts,
  number INTEGER NOT NULL,
  rules TEXT NOT NULL,
  file_name TEXT NOT NULL,
  compiled INTEGER NOT NULL,
  created INTEGER NOT NULL DEFAULT (strftime('%s')),
  report TEXT NOT NULL,
  source BLOB NOT NULL,
  PRIMARY KEY (account, number));
CREATE TABLE active_versions (
  account TEXT NOT NULL,
  rules TEXT NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (account, rules),
  FOREIGN KEY (account, number) REFERENCES versions);

CREATE TABLE matches (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL REFERENCES accounts,
  kind TEXT NOT NULL,
  plan TEXT NOT NULL,
  state TEXT NOT NULL,
  outcome TEXT NOT NULL DEFAULT '',
  created INTEGER NOT NULL DEFAULT (strftime('%s')));
CREATE INDEX matches_by_owner ON matches (owner, id);
CREATE INDEX queued_matches ON matches (id) WHERE state = 'queued';
CREATE TABLE replays (match INTEGER PRIMARY KEY REFERENCES matches, bytes BLOB NOT NULL);

CREATE TABLE positions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account TEXT NOT NULL REFERENCES accounts,
  rules TEXT NOT NULL,
  name TEXT NOT NULL,
  accepted TEXT NOT NULL,
  match INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  position TEXT NOT NULL,
  files TEXT NOT NULL);
CREATE INDEX positions_by_account ON positions (account);
CREATE TABLE answers (
  position INTEGER NOT NULL REFERENCES positions ON DELETE CASCADE,
  version INTEGER NOT NULL,
  answer TEXT NOT NULL,
  PRIMARY KEY (position, version));
)"};

}  // namespace

void check_schema(const Connection& db, const std::filesystem::path& file) {
  if (db.number("SELECT count(*) FROM sqlite_master") == 0) return;
  if (db.number("PRAGMA application_id") != kApplicationId) {
    throw InputError(file.string() + ": this database is another program's, and is left as it is");
  }
  if (const std::int64_t version = db.number("PRAGMA user_version");
      version > std::ssize(kMigrations)) {
    throw InputError(fmt::format(
        "{}: a newer release of snakepit wrote this database (version {}); upgrade to open it",
        file.string(), version));
  }
}

void migrate(const Connection& db) {
  auto version = static_cast<std::size_t>(db.number("PRAGMA user_version"));
  while (version < kMigrations.size()) {
    db.run_script(kMigrations[version++]);
    db.run_script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, version)
            .c_str());
  }
}

}  // namespace snakepit::store
