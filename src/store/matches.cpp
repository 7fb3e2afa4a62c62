#include "store/matches.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace snakepit::store {
namespace {

std::string select(std::string_view condition) {
  return "SELECT id, owner, plan, state, outcome, created, kind, "
         "state = 'done' AND id NOT IN (SELECT match FROM replays) FROM matches WHERE " +
         std::string(condition);
}

StoredMatch match_in(const Query& row) {
  const std::string state = row.text(3);
  return {row.number(0),
          row.text(1),
          read_plan(JsonField(parse_json(row.text(2)))),
          state == "done"     ? MatchState::done
          : state == "failed" ? MatchState::failed
                              : MatchState::queued,
          row.text(4),
          row.number(5),
          static_cast<MatchKind>(std::ranges::find(kMatchKindNames, row.text(6)) -
                                 kMatchKindNames.begin()),
          row.number(7) != 0};
}

}  // namespace

MatchId add_match(const Connection& db, std::string_view owner, MatchKind kind, const Plan& plan) {
  db.run("INSERT INTO matches (owner, kind, plan, state) VALUES (?, ?, ?, 'queued')", owner,
         kMatchKindNames[static_cast<std::size_t>(kind)], json_text(plan_json(plan)));
  return db.last_row_id();
}

void finish_match(const Connection& db, MatchId id, std::string_view summary,
                  std::string_view replay) {
  db.run("INSERT INTO replays VALUES (?, ?)", id, Blob{replay});
  db.run("UPDATE matches SET state = 'done', outcome = ? WHERE id = ?", summary, id);
}

void fail_match(const Connection& db, MatchId id, std::string_view cause) {
  db.run("UPDATE matches SET state = 'failed', outcome = ? WHERE id = ?", cause, id);
}

std::optional<StoredMatch> find_match(const Connection& db, MatchId id) {
  return db.query(select("id = ?"), id).first(match_in);
}

std::optional<std::string> replay_bytes(const Connection& db, MatchId id) {
  return db.query("SELECT bytes FROM replays WHERE match = ?", id).first([](const Query& row) {
    return row.text(0);
  });
}

std::vector<StoredMatch> games_of(const Connection& db, std::string_view owner, MatchId before,
                                  int most) {
  return db
      .query(select("owner = ? AND kind = 'game' AND id < ? ORDER BY id DESC LIMIT ?"), owner,
             before, most)
      .all(match_in);
}

std::vector<StoredMatch> queued_matches(const Connection& db) {
  return db.query(select("state = 'queued' ORDER BY id")).all(match_in);
}

}  // namespace snakepit::store
