#include "store/practice/studies.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit::store {
namespace {

std::string select_studies(std::string_view condition) {
  return "SELECT id, account, version, kind, request, state, outcome, created FROM studies WHERE " +
         std::string(condition);
}

StoredStudy study_in(const Query& row) {
  const Json request = parse_json(row.text(4));
  return {row.number(0),
          row.text(1),
          row.integer(2),
          row.text(3) == name_of(StudyKind::tuning) ? StudyKind::tuning : StudyKind::losses,
          read_rules(JsonField(request)),
          JsonField(request)["seed"].unsigned_integer(),
          job_state_named(row.text(5)),
          row.text(6),
          row.number(7)};
}

}  // namespace

std::int64_t add_study(const Connection& db, const StoredStudy& study, int most_kept) {
  db.run("DELETE FROM studies WHERE account = ? AND state = 'stopped'", study.account);
  Json request = rules_json(study.rules);
  request["seed"] = study.seed;
  db.run(
      "INSERT INTO studies (account, version, kind, state, request, outcome) "
      "VALUES (?, ?, ?, 'running', ?, ?)",
      study.account, study.version, name_of(study.kind), json_text(request), study.outcome);
  const std::int64_t id = db.last_row_id();
  db.run(
      "DELETE FROM studies WHERE id IN (SELECT id FROM studies WHERE account = ? AND kind = ? "
      "ORDER BY id DESC LIMIT -1 OFFSET ?)",
      study.account, name_of(study.kind), most_kept);
  return id;
}

std::optional<StoredStudy> find_study(const Connection& db, std::int64_t id) {
  return db.query(select_studies("id = ?"), id).first(study_in);
}

std::optional<StoredStudy> latest_study(const Connection& db, std::string_view account, int version,
                                        StudyKind kind) {
  return db
      .query(
          select_studies(
              "account = ? AND version = ? AND kind = ? AND state != 'stopped' ORDER BY id DESC"),
          account, version, name_of(kind))
      .first(study_in);
}

std::optional<StoredStudy> running_study(const Connection& db, std::string_view account) {
  return db.query(select_studies("account = ? AND state = 'running'"), account).first(study_in);
}

std::vector<StoredStudy> running_studies(const Connection& db) {
  return db.query(select_studies("state = 'running' ORDER BY id")).all(study_in);
}

void update_study(const Connection& db, std::int64_t id, JobState state, std::string_view outcome) {
  db.run("UPDATE studies SET state = ?, outcome = ? WHERE id = ? AND state = 'running'",
         name_of(state), outcome, id);
}

std::vector<MatchId> games_of_version(const Connection& db, std::string_view account, int version,
                                      int most) {
  return db
      .query(
          "SELECT * FROM (SELECT id FROM matches WHERE owner = ?1 AND kind = 'game' "
          "AND json_extract(plan, '$.seats[0].version') = ?2 "
          "AND json_extract(plan, '$.fork') IS NULL AND id IN (SELECT match FROM replays) "
          "ORDER BY id DESC LIMIT ?3) UNION ALL SELECT * FROM (SELECT match FROM ladder_games "
          "WHERE instr(players, '\"' || ?1 || ':' || ?2 || '\"') ORDER BY match DESC LIMIT ?3)",
          account, version, most)
      .all([](const Query& row) { return row.number(0); });
}

}  // namespace snakepit::store
