// The ladder, and each bot's page on it.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "league/matchmaking.h"
#include "server/bot_games.h"
#include "server/route.h"
#include "store/course.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

constexpr std::size_t kRivalsShown = 10;
constexpr std::size_t kLadderGamesShown = 30;

// Rated bots by rank, and then the versions that have not played yet.
Json ladder_rows(const Call& call, const LadderTable& table) {
  std::map<std::string, Json> waiting;
  for (const store::ActiveBot& bot :
       store::active_bots(*call.site.db().read(), table.rules.ruleset->name)) {
    waiting[ladder_key(bot.seat())] = {{"id", bot.account},
                                       {"name", bot.name},
                                       {"version", bot.version},
                                       {"created", bot.created},
                                       {"standing", nullptr}};
  }
  Json rows = Json::array();
  for (const Standing& standing : table.standings) {
    const store::PlannedSeat& seat = table.players[standing.player];
    if (standing.games == 0) continue;
    if (auto row = waiting.extract(ladder_key(seat))) {
      rows.push_back(std::move(row.mapped()));
    } else if (!seat.house.empty()) {
      rows.push_back(
          {{"id", ladder_name(seat)}, {"name", ""}, {"version", nullptr}, {"created", nullptr}});
    } else {
      continue;
    }
    rows.back()["standing"] = standing_json(standing);
  }
  for (auto& [key, row] : waiting) rows.push_back(std::move(row));
  return rows;
}

Response whole_ladder(const Call& call) {
  return json_response({{"is_on", store::is_ladder_on(*call.site.db().read())},
                        {"games_wanted", kLadderGames},
                        {"bots", ladder_rows(call, *call.site.ladder.table(call.rules()))}});
}

Response bot_on_ladder(const Call& call) {
  const std::string id = replace_all(call.arguments[0], "%40", "@");
  const std::shared_ptr<const LadderTable> table = call.site.ladder.table(call.rules());
  const Json rows = ladder_rows(call, *table);
  const auto row =
      std::find_if(rows.begin(), rows.end(), [&](const Json& each) { return each["id"] == id; });
  if (row == rows.end()) throw_not_found(tr("bot {} on the ladder", "天梯上的程序 {}", quote(id)));
  Json json = *row;
  json["history"] = json["rivals"] = json["games"] = Json::array();
  for (const store::PastRating& past :
       store::rating_history(*call.site.db().read(), table->rules, id)) {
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
  return json_response(json);
}

}  // namespace

std::span<const Route> ladder_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/ladder", Access::account, whole_ladder},
      {"GET", "/api/ladder/{bot}", Access::account, bot_on_ladder},
  });
  return kRoutes;
}

}  // namespace snakepit::server
