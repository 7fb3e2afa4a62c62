// Matches and the ladder.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/film_stream.h"
#include "api/replay_page.h"
#include "api/route.h"
#include "replay/replay_file.h"

namespace snakepit::api {
namespace {

Response accepted_match(std::int64_t match) {
  return json_response({{"match", match}}, 202);
}

Response start_game(const Call& call) {
  const Json body = call.body();
  return accepted_match(call.site.games.start(call.caller, JsonField(body), call.ruleset(body)));
}

Response start_what_if(const Call& call) {
  return accepted_match(
      call.site.games.start_what_if(call.caller, call.number(0), JsonField(call.body())));
}

Response stop_game(const Call& call) {
  call.site.games.stop(call.caller, call.number(0));
  return accepted_match(call.number(0));
}

Response watch_match(const Call& call) {
  return film_response(
      call, call.site.games.watch(call.caller, call.number(0), call.query_number("seat")));
}

bool wants_private(const Call& call) {
  return call.query_number("private") != 0;
}

Response replay_file(const Call& call) {
  Replay replay = call.site.games.replay(call.caller, call.number(0));
  if (!wants_private(call)) std::ranges::for_each(replay.bots, &BotNotes::forget_private);
  return download({encode_replay(replay), "application/octet-stream",
                   fmt::format("game-{}.pit", call.number(0))});
}

Response page_file(const Call& call) {
  const Replay replay = call.site.games.replay(call.caller, call.number(0));
  FilmView view = call.site.games.view_of(call.caller, call.number(0), call.query_number("seat"));
  view.is_owner = view.is_owner && wants_private(call);
  return download({replay_page(replay, view), "text/html; charset=utf-8",
                   fmt::format("game-{}.html", call.number(0))});
}

}  // namespace

std::span<const Route> game_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/demo/film", Access::anyone,
       [](const Call& call) {
         return film_response(call, call.site.games.watch_demo(call.ruleset()));
       }},
      {"GET", "/api/matches", Access::account,
       [](const Call& call) {
         return call.site.games.own_games(call.caller, call.query_number("before"));
       }},
      {"POST", "/api/matches", Access::account, start_game},
      {"GET", "/api/matches/{match}", Access::account,
       [](const Call& call) { return call.site.games.describe(call.caller, call.number(0)); }},
      {"GET", "/api/matches/{match}/film", Access::account, watch_match},
      {"GET", "/api/matches/{match}/replay", Access::account, replay_file},
      {"GET", "/api/matches/{match}/html", Access::account, page_file},
      {"POST", "/api/matches/{match}/stop", Access::account, stop_game},
      {"POST", "/api/matches/{match}/what-if", Access::account, start_what_if},
      {"GET", "/api/ladder", Access::account,
       [](const Call& call) { return call.site.ladder.standings(call.caller, call.ruleset()); }},
      {"GET", "/api/ladder/{bot}", Access::account,
       [](const Call& call) {
         return call.site.ladder.describe(call.caller, call.arguments[0], call.ruleset());
       }},
  });
  return kRoutes;
}

}  // namespace snakepit::api
