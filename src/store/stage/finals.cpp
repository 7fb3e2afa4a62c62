#include "store/stage/finals.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit::store {
namespace {

std::string select_finals(std::string_view rest) {
  return "SELECT id, created, title, is_one_off, rules, stages, seed, games_in_all, (SELECT "
         "count(*) FROM final_games WHERE final = id AND NOT is_extra), state, error, status, "
         "scene, tick FROM finals " +
         std::string(rest);
}

StoredFinal final_in(const Query& row) {
  return {row.number(0),
          row.number(1),
          row.text(2),
          row.integer(3) != 0,
          read_rules(JsonField(parse_json(row.text(4)))),
          row.text(5),
          static_cast<std::uint64_t>(row.number(6)),
          row.number(7),
          row.number(8),
          job_state_named(row.text(9)),
          row.text(10),
          {static_cast<ShowStatus>(row.integer(11)), static_cast<std::size_t>(row.number(12)),
           row.integer(13)}};
}

std::int64_t as_column(std::uint64_t number) {
  return static_cast<std::int64_t>(number);
}

std::string of_final_game(const Connection& db, std::string_view column, const FinalGameKey& key) {
  return db.text(fmt::format("SELECT {} FROM final_games WHERE final = ? AND stage = ? AND "
                             "group_number = ? AND round = ?",
                             column),
                 key.id, as_column(key.stage), as_column(key.group), as_column(key.round));
}

}  // namespace

FinalId add_final(const Connection& db, const StoredFinal& stored,
                  std::span<const FinalPlayer> players) {
  db.run(
      "INSERT INTO finals (title, is_one_off, rules, stages, seed, games_in_all) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      stored.title, stored.is_one_off, json_text(rules_json(stored.rules)), stored.stages,
      as_column(stored.seed), stored.games_in_all);
  const FinalId id = db.last_row_id();
  std::int64_t number = 0;
  for (const auto& [seat, seeding] : players) {
    db.run("INSERT INTO final_players VALUES (?, ?, ?, ?, ?, ?, ?)", id, number++, seat.id.text(),
           seat.house, seat.account, seat.version, seeding);
  }
  return id;
}

std::optional<StoredFinal> find_final(const Connection& db, FinalId id) {
  return db.query(select_finals("WHERE id = ?"), id).first(final_in);
}

std::vector<StoredFinal> all_finals(const Connection& db) {
  return db.query(select_finals("ORDER BY id DESC")).all(final_in);
}

void drop_final(const Connection& db, FinalId id) {
  db.run("DELETE FROM finals WHERE id = ?", id);
}

std::vector<FinalPlayer> final_players(const Connection& db, FinalId id) {
  return db
      .query(
          "SELECT snake, house, account, version, seeding FROM final_players WHERE final = ? "
          "ORDER BY number",
          id)
      .all([](const Query& row) {
        return FinalPlayer{{SnakeId::parse(row.text(0)), row.text(1), row.text(2), row.integer(3)},
                           row.integer(4)};
      });
}

void set_final_state(const Connection& db, FinalId id, JobState state, std::string_view error) {
  db.run("UPDATE finals SET state = ?, error = ? WHERE id = ?", name_of(state), error, id);
}

void set_cursor(const Connection& db, FinalId id, const Cursor& cursor) {
  db.run("UPDATE finals SET status = ?, scene = ?, tick = ? WHERE id = ?",
         static_cast<int>(cursor.status), as_column(cursor.scene), cursor.tick, id);
}

void add_final_game(const Connection& db, const FinalGameKey& key, bool is_extra,
                    std::string_view result, std::string_view replay) {
  db.run("INSERT INTO final_games VALUES (?, ?, ?, ?, ?, ?, ?)", key.id, as_column(key.stage),
         as_column(key.group), as_column(key.round), is_extra, result, Blob{replay});
}

std::string final_result(const Connection& db, const FinalGameKey& key) {
  return of_final_game(db, "result", key);
}

std::string final_replay(const Connection& db, const FinalGameKey& key) {
  return of_final_game(db, "replay", key);
}

}  // namespace snakepit::store
