#include "store/term/milestone_games.h"

#include <nlohmann/json.hpp>

namespace snakepit::store {

void load_games(const Connection& db, Series& series) {
  constexpr std::size_t kSeats = 2;
  series.matches.clear();
  series.games.clear();
  for (Query row = db.query("SELECT match, result FROM milestone_games WHERE account = ? AND "
                            "version = ? AND assignment = ? AND series = ? ORDER BY number",
                            series.account, series.version, series.assignment, series.key);
       row.next();) {
    series.matches.push_back(row.number(0));
    series.games.push_back(read_game_result(JsonField(parse_json(row.text(1))), kSeats));
  }
}

void add_series_game(const Connection& db, const Series& series, std::size_t number, MatchId match,
                     const GameResult& result) {
  db.run("INSERT INTO milestone_games VALUES (?, ?, ?, ?, ?, ?, ?)", match, series.account,
         series.version, series.assignment, series.key, static_cast<std::int64_t>(number),
         json_text(game_result_json(result)));
}

std::int64_t assignment_of_match(const Connection& db, MatchId match) {
  return db.number("SELECT assignment FROM milestone_games WHERE match = ?", match);
}

std::string progress_of(const Connection& db, std::string_view account, int version,
                        std::string_view key) {
  return db.text("SELECT record FROM progress WHERE account = ? AND version = ? AND key = ?",
                 account, version, key);
}

void set_progress(const Connection& db, std::string_view account, int version, std::string_view key,
                  std::string_view progress) {
  db.run("REPLACE INTO progress VALUES (?, ?, ?, ?)", account, version, key, progress);
}

}  // namespace snakepit::store
