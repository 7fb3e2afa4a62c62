#include "store/ladder.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "game/position_json.h"

namespace snakepit::store {
namespace {

std::string season_of(const Rules& rules) {
  return digest(json_text(rules_json(rules))).substr(0, 16);
}

}  // namespace

void add_ladder_game(const Connection& db, const Rules& rules, const LadderGame& game) {
  db.run("INSERT INTO ladder_games VALUES (?, ?, ?, ?)", game.match, season_of(rules),
         json_text(game.players), json_text(game_result_json(game.result)));
}

void drop_ladder_game(const Connection& db, MatchId match) {
  db.run("DELETE FROM ladder_games WHERE match = ?", match);
  db.run("DELETE FROM replays WHERE match = ?", match);
  db.run("DELETE FROM matches WHERE id = ?", match);
}

std::vector<LadderGame> ladder_games(const Connection& db, const Rules& rules) {
  return db
      .query("SELECT match, players, result FROM ladder_games WHERE season = ? ORDER BY match",
             season_of(rules))
      .all([](const Query& row) {
        LadderGame game{row.number(0), parse_json(row.text(1)), {}};
        game.result = read_game_result(JsonField(parse_json(row.text(2))), game.players.size());
        return game;
      });
}

// In tenths of a point.
void note_rating(const Connection& db, const Rules& rules, std::string_view bot,
                 const PastRating& past) {
  const auto tenths = [](double points) { return std::int64_t{std::llround(points * 10)}; };
  const std::string season = season_of(rules);
  db.run(
      "DELETE FROM past_ratings WHERE season = ? AND bot = ? AND version = ? AND games / 10 = ? / "
      "10 AND at > ? - 86400",
      season, bot, past.version, past.games, past.at);
  db.run("INSERT INTO past_ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", season, bot, past.version,
         past.games, past.at, tenths(past.rating.value), tenths(past.rating.low),
         tenths(past.rating.high));
}

std::vector<PastRating> rating_history(const Connection& db, const Rules& rules,
                                       std::string_view bot) {
  std::vector<PastRating> history =
      db.query(
            "SELECT version, games, at, rating, low, high FROM past_ratings WHERE season = ? AND "
            "bot = ? "
            "ORDER BY rowid DESC LIMIT 500",
            season_of(rules), bot)
          .all([](const Query& row) {
            const auto points = [&](int column) {
              return static_cast<double>(row.number(column)) / 10;
            };
            return PastRating{
                row.integer(0), row.integer(1), row.number(2), {points(3), points(4), points(5)}};
          });
  std::ranges::reverse(history);
  return history;
}

}  // namespace snakepit::store
