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
)",
                                 R"(
ALTER TABLE roster ADD COLUMN class TEXT NOT NULL DEFAULT '';
CREATE TABLE extensions (id TEXT PRIMARY KEY, deadline INTEGER NOT NULL);

CREATE TABLE activations (
  id INTEGER PRIMARY KEY,
  account TEXT NOT NULL,
  rules TEXT NOT NULL,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  FOREIGN KEY (account, number) REFERENCES versions);
CREATE INDEX activations_by_account ON activations (account, rules);
INSERT INTO activations (account, rules, number, at)
  SELECT account, rules, number, created FROM versions WHERE compiled ORDER BY account, number;
-- When someone went back to an older version was not kept. It counts from their last upload.
INSERT INTO activations (account, rules, number, at)
  SELECT account, rules, active_versions.number, max(created)
  FROM active_versions JOIN versions USING (account, rules) WHERE compiled GROUP BY account, rules;

CREATE TABLE actions (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL DEFAULT (strftime('%s')),
  teacher TEXT NOT NULL,
  name TEXT NOT NULL,
  details TEXT NOT NULL);

CREATE TABLE ladder_games (
  match INTEGER PRIMARY KEY REFERENCES matches,
  season TEXT NOT NULL,
  players TEXT NOT NULL,
  result TEXT NOT NULL);
CREATE TABLE past_ratings (
  season TEXT NOT NULL,
  bot TEXT NOT NULL,
  version INTEGER NOT NULL,
  games INTEGER NOT NULL,
  at INTEGER NOT NULL,
  rating INTEGER NOT NULL,
  low INTEGER NOT NULL,
  high INTEGER NOT NULL);
CREATE INDEX past_ratings_by_bot ON past_ratings (season, bot);

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  teacher TEXT NOT NULL REFERENCES accounts,
  created INTEGER NOT NULL DEFAULT (strftime('%s')),
  state TEXT NOT NULL,
  error TEXT NOT NULL DEFAULT '',
  is_from_zip INTEGER NOT NULL,
  is_final INTEGER NOT NULL,
  is_published INTEGER NOT NULL DEFAULT 0,
  grades TEXT NOT NULL,
  games_in_all INTEGER NOT NULL DEFAULT 0,
  heading TEXT NOT NULL);
CREATE TABLE tournament_files (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  snake TEXT NOT NULL,
  student TEXT NOT NULL,
  path TEXT NOT NULL,
  modified INTEGER NOT NULL,
  version INTEGER NOT NULL,
  source BLOB NOT NULL);
CREATE INDEX tournament_files_by_tournament ON tournament_files (tournament);
CREATE TABLE tournament_games (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  number INTEGER NOT NULL,
  match INTEGER NOT NULL UNIQUE REFERENCES matches,
  result TEXT NOT NULL,
  PRIMARY KEY (tournament, number));

CREATE TABLE comparisons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account TEXT NOT NULL REFERENCES accounts,
  rules TEXT NOT NULL,
  newer INTEGER NOT NULL,
  older INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  state TEXT NOT NULL,
  outcome TEXT NOT NULL);
CREATE INDEX comparisons_by_account ON comparisons (account, id);

CREATE INDEX games_by_owner ON matches (owner, id) WHERE kind = 'game';
)",
                                 R"(
CREATE TABLE builds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account TEXT NOT NULL,
  number INTEGER NOT NULL,
  UNIQUE (account, number),
  FOREIGN KEY (account, number) REFERENCES versions);
ALTER TABLE versions ADD COLUMN language TEXT NOT NULL DEFAULT 'c';
UPDATE versions SET language = 'cpp' WHERE file_name LIKE '%.cpp';
-- Empty where the ruleset has only one, or until the bot is first built.
ALTER TABLE versions ADD COLUMN protocol TEXT NOT NULL DEFAULT '';
ALTER TABLE tournament_files ADD COLUMN protocol TEXT NOT NULL DEFAULT '';
CREATE TABLE removed_students (id TEXT PRIMARY KEY, name TEXT NOT NULL, class TEXT NOT NULL);

-- The student is empty for the whole class. The one deadline held for both rulesets.
CREATE TABLE deadlines (
  rules TEXT NOT NULL,
  student TEXT NOT NULL,
  deadline INTEGER NOT NULL,
  PRIMARY KEY (rules, student));
INSERT INTO deadlines SELECT rules, id, deadline
  FROM (SELECT 'classic' AS rules UNION SELECT 'zone'),
       (SELECT id, deadline FROM extensions
        UNION SELECT '', CAST(value AS INTEGER) FROM course WHERE key = 'deadline');
DELETE FROM course WHERE key = 'deadline';
DROP TABLE extensions;

ALTER TABLE tournaments ADD COLUMN needs_review INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN choices TEXT NOT NULL DEFAULT '{}';
-- The class as it was. Only the account changes, when an ID is corrected.
CREATE TABLE tournament_rosters (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  class TEXT NOT NULL,
  is_removed INTEGER NOT NULL,
  account TEXT NOT NULL,
  PRIMARY KEY (tournament, id));
-- Sheets were worked out from the present class, so that is what they last showed.
INSERT INTO tournament_rosters
  SELECT tournaments.id, student, ifnull(name, ''), ifnull(class, ''), 0, student
  FROM tournaments, (SELECT id AS student FROM roster UNION SELECT id FROM accounts
                     EXCEPT SELECT id FROM accounts WHERE is_teacher)
  LEFT JOIN roster ON roster.id = student;
CREATE TABLE sheets (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  revision INTEGER NOT NULL,
  at INTEGER NOT NULL,
  published INTEGER,
  teacher TEXT NOT NULL,
  reason TEXT NOT NULL,
  grades TEXT NOT NULL,
  changes TEXT NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (tournament, revision));
CREATE TRIGGER published_sheets_stay BEFORE UPDATE ON sheets WHEN old.published IS NOT NULL
  BEGIN SELECT RAISE(ABORT, 'a published sheet cannot be changed'); END;

-- Taking someone with an account off the roster had no effect.
INSERT INTO removed_students SELECT id, '', '' FROM accounts
  WHERE NOT is_teacher AND id NOT IN (SELECT id FROM roster) AND EXISTS (
    SELECT 1 FROM actions WHERE name = 'remove_student' AND at >= created
      AND json_extract(details, '$.id') = accounts.id);
)",
                                 R"(
CREATE TABLE assignments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL DEFAULT '',
  rules TEXT NOT NULL DEFAULT 'classic',
  late_days INTEGER NOT NULL DEFAULT 0,
  late_percent INTEGER NOT NULL DEFAULT 10,
  weight INTEGER NOT NULL DEFAULT 100,
  scheme TEXT NOT NULL DEFAULT '{"milestones":[],"rank_points":100}',
  secret INTEGER NOT NULL DEFAULT (random()),
  own_rules TEXT NOT NULL DEFAULT '');
INSERT INTO assignments (rules) VALUES (ifnull(
  (SELECT json_extract(value, '$.rules') FROM course WHERE key = 'rules'), 'classic'));
REPLACE INTO course SELECT 'rules:' || json_extract(value, '$.rules'), value
  FROM course WHERE key = 'rules';
DELETE FROM course WHERE key = 'rules';
ALTER TABLE deadlines RENAME TO old_deadlines;
CREATE TABLE deadlines (
  assignment INTEGER NOT NULL REFERENCES assignments,
  rules TEXT NOT NULL,
  student TEXT NOT NULL,
  deadline INTEGER NOT NULL,
  PRIMARY KEY (assignment, rules, student));
INSERT INTO deadlines SELECT 1, * FROM old_deadlines;
DROP TABLE old_deadlines;
ALTER TABLE tournaments ADD COLUMN assignment INTEGER NOT NULL DEFAULT 1;

ALTER TABLE accounts RENAME COLUMN is_teacher TO is_staff;
-- An assistant's classes, as JSON. Empty for a teacher.
ALTER TABLE accounts ADD COLUMN sections TEXT NOT NULL DEFAULT '';
CREATE TABLE invitations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  code_hash TEXT NOT NULL,
  sections TEXT NOT NULL,
  expires INTEGER NOT NULL);

CREATE TABLE milestone_games (
  match INTEGER PRIMARY KEY REFERENCES matches,
  account TEXT NOT NULL,
  version INTEGER NOT NULL,
  assignment INTEGER NOT NULL REFERENCES assignments,
  series TEXT NOT NULL,
  number INTEGER NOT NULL,
  result TEXT NOT NULL,
  UNIQUE (account, version, assignment, series, number),
  FOREIGN KEY (account, version) REFERENCES versions);
CREATE TABLE progress (
  account TEXT NOT NULL,
  version INTEGER NOT NULL,
  key TEXT NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (account, version, key),
  FOREIGN KEY (account, version) REFERENCES versions);
CREATE TABLE markings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignments,
  teacher TEXT NOT NULL,
  created INTEGER NOT NULL,
  heading TEXT NOT NULL,
  ranks TEXT NOT NULL,
  state TEXT NOT NULL,
  error TEXT NOT NULL);
CREATE TABLE marks (
  marking INTEGER NOT NULL REFERENCES markings,
  account TEXT NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (marking, account));
CREATE TRIGGER marks_stay BEFORE UPDATE OF record ON marks
  BEGIN SELECT RAISE(ABORT, 'a mark cannot be changed'); END;
CREATE TABLE adjustments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  assignment INTEGER NOT NULL REFERENCES assignments,
  account TEXT NOT NULL,
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  hundredths INTEGER,
  reason TEXT NOT NULL,
  feedback TEXT NOT NULL,
  out_of INTEGER NOT NULL);
CREATE TABLE publications (
  id INTEGER PRIMARY KEY,
  assignment INTEGER NOT NULL REFERENCES assignments,
  marking INTEGER NOT NULL,
  last_adjustment INTEGER NOT NULL,
  at INTEGER NOT NULL);

CREATE TABLE veterans (
  rules TEXT NOT NULL,
  name TEXT NOT NULL,
  snake TEXT NOT NULL,
  language TEXT NOT NULL,
  protocol TEXT NOT NULL,
  source BLOB NOT NULL,
  PRIMARY KEY (rules, name));
-- Only a backup has rows here.
CREATE TABLE packed_courses (course INTEGER NOT NULL, bytes BLOB NOT NULL);
)",
                                 R"(
ALTER TABLE versions ADD COLUMN label TEXT NOT NULL DEFAULT '';
-- It was stored with no activation, and so counts for nothing until it gets one.
ALTER TABLE versions ADD COLUMN began_as_try INTEGER NOT NULL DEFAULT 0;
-- The one that was last uploaded, tried or gone back to.
CREATE TABLE last_versions (
  account TEXT NOT NULL,
  rules TEXT NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (account, rules),
  FOREIGN KEY (account, number) REFERENCES versions);

-- Work of many games that a student has asked for. Its kind says what the two JSON texts hold.
CREATE TABLE studies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account TEXT NOT NULL,
  version INTEGER NOT NULL,
  kind TEXT NOT NULL,
  created INTEGER NOT NULL DEFAULT (strftime('%s')),
  state TEXT NOT NULL,
  request TEXT NOT NULL,
  outcome TEXT NOT NULL,
  FOREIGN KEY (account, version) REFERENCES versions);
CREATE INDEX studies_by_account ON studies (account, kind, id);

CREATE TABLE checks (
  account TEXT NOT NULL,
  version INTEGER NOT NULL,
  findings TEXT NOT NULL,
  PRIMARY KEY (account, version),
  FOREIGN KEY (account, version) REFERENCES versions);
)",
                                 R"(
CREATE TABLE finals (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  created INTEGER NOT NULL DEFAULT (strftime('%s')),
  title TEXT NOT NULL,
  is_one_off INTEGER NOT NULL,
  rules TEXT NOT NULL,
  stages TEXT NOT NULL,
  seed INTEGER NOT NULL,
  games_in_all INTEGER NOT NULL,
  state TEXT NOT NULL DEFAULT 'running',
  error TEXT NOT NULL DEFAULT '',
  status INTEGER NOT NULL DEFAULT 0,
  scene INTEGER NOT NULL DEFAULT 0,
  tick INTEGER NOT NULL DEFAULT 0);
-- The seeding counts from 1, and is 0 for a bot that is drawn by lot.
CREATE TABLE final_players (
  final INTEGER NOT NULL REFERENCES finals ON DELETE CASCADE,
  number INTEGER NOT NULL,
  snake TEXT NOT NULL,
  house TEXT NOT NULL,
  account TEXT NOT NULL,
  version INTEGER NOT NULL,
  seeding INTEGER NOT NULL,
  PRIMARY KEY (final, number));
-- Not among the matches, which anyone may look up.
CREATE TABLE final_games (
  final INTEGER NOT NULL REFERENCES finals ON DELETE CASCADE,
  stage INTEGER NOT NULL,
  group_number INTEGER NOT NULL,
  round INTEGER NOT NULL,
  is_extra INTEGER NOT NULL,
  result TEXT NOT NULL,
  replay BLOB NOT NULL,
  PRIMARY KEY (final, stage, group_number, round));
CREATE TABLE looks (
  account TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  colour TEXT NOT NULL,
  is_locked INTEGER NOT NULL);
)"};

}  // namespace

void check_schema(const Connection& db, const std::filesystem::path& file) {
  if (db.number("SELECT count(*) FROM sqlite_master") == 0) return;
  if (db.number("PRAGMA application_id") != kApplicationId) {
    throw InputError(tr("{}: this database is another program's, and is left as it is",
                        "{}：这是别的程序的数据库，已保持原样", file.string()));
  }
  if (const std::int64_t version = db.number("PRAGMA user_version");
      version > std::ssize(kMigrations)) {
    throw InputError(
        tr("{}: a newer release of snakepit wrote this database (version {}); upgrade to open it",
           "{}：这个数据库是更新版本的 snakepit 写的（版本 {}）；请升级后再打开", file.string(),
           version));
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
