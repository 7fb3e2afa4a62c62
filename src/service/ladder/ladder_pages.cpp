// The ladder, and each bot's page on it.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "league/matchmaking.h"
#include "service/games/bot_games.h"
#include "service/ladder/ladder.h"
#include "store/course.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kRivalsShown = 10;
constexpr std::size_t kLadderGamesShown = 30;

// Rated bots by rank, and then the versions that have not played yet.
Json ladder_rows(const store::Connection& db, const LadderTable& table) {
  std::map<std::string, Json> waiting;
  for (const store::ActiveBot& bot : store::active_bots(db, table.rules.ruleset->name)) {
    waiting[ladder_key(bot.seat())] = {{"id", bot.account},      {"name", bot.name},
                                       {"class", bot.group},     {"version", bot.version},
                                       {"created", bot.created}, {"standing", nullptr}};
  }
  // Only those that are listed with a rating take places. The table may lag behind an upload.
  std::vector<Standing> rated = table.standings;
  std::erase_if(rated, [&](const Standing& standing) {
    const store::PlannedSeat& seat = table.players[standing.player];
    return standing.games == 0 || (seat.house.empty() && !waiting.contains(ladder_key(seat)));
  });
  rank_by_rating(rated);
  Json rows = Json::array();
  for (const Standing& standing : rated) {
    const store::PlannedSeat& seat = table.players[standing.player];
    if (auto row = waiting.extract(ladder_key(seat))) {
      rows.push_back(std::move(row.mapped()));
    } else {
      rows.push_back({{"id", ladder_name(seat)},
                      {"name", ""},
                      {"class", ""},
                      {"version", nullptr},
                      {"created", nullptr}});
    }
    rows.back()["standing"] = standing_json(standing);
  }
  for (auto& [key, row] : waiting) rows.push_back(std::move(row));
  return rows;
}

}  // namespace

Json Ladder::standings(const Caller& caller, const RulesetName& ruleset) const {
  caller.account();  // any will do
  const auto db = host_.db().read();
  return {{"is_on", store::is_ladder_on(*db) && !store::is_closed(*db)},
          {"games_wanted", kLadderGames},
          {"bots", ladder_rows(*db, *table(host_.rules(ruleset)))}};
}

Json Ladder::describe(const Caller& caller, const std::string& id,
                      const RulesetName& ruleset) const {
  caller.account();
  const std::shared_ptr<const LadderTable> table = this->table(host_.rules(ruleset));
  const Json rows = ladder_rows(*host_.db().read(), *table);
  const auto row =
      std::find_if(rows.begin(), rows.end(), [&](const Json& each) { return each["id"] == id; });
  if (row == rows.end()) throw_not_found(tr("bot {} on the ladder", "天梯上的程序 {}", quote(id)));
  Json json = *row;
  json["history"] = json["rivals"] = json["games"] = Json::array();
  for (const store::PastRating& past :
       store::rating_history(*host_.db().read(), table->rules, id)) {
    json["history"].push_back({{"version", past.version},
                               {"at", past.at},
                               {"games", past.games},
                               {"rating", past.rating.value},
                               {"low", past.rating.low},
                               {"high", past.rating.high}});
  }
  const std::string key = json["version"].is_null() ? id : id + ":" + json["version"].dump();
  if (const Standing* standing = table->standing_of(key)) {
    for (const Rivalry& rivalry : rivalries_of(standing->player, table->games)) {
      if (json["rivals"].size() == kRivalsShown || rivalry.losses + rivalry.deaths == 0) continue;
      json["rivals"].push_back({{"id", ladder_name(table->players[rivalry.rival])},
                                {"games", rivalry.games},
                                {"losses", rivalry.losses},
                                {"deaths", rivalry.deaths}});
    }
    json["games"] = games_json(standing->player, table->games, table->matches, kLadderGamesShown);
  }
  return json;
}

}  // namespace snakepit::service
