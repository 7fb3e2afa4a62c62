// Matches: their state, results and replays.

#include <nlohmann/json.hpp>

#include "replay/replay_file.h"
#include "replay/result.h"
#include "server/match_access.h"
#include "server/new_games.h"
#include "server/replay_page.h"
#include "server/watching.h"

namespace snakepit::server {
namespace {

using store::MatchState;

constexpr int kGamesOnAPage = 20;

std::string_view state_of(const Call& call, const store::StoredMatch& match) {
  if (match.state != MatchState::queued) return match.state == MatchState::done ? "done" : "failed";
  const std::shared_ptr<LiveGame> live = call.site.games.find(match.id);
  return !live || live->has_begun() ? "running" : "queued";  // it may have ended just now
}

Json match_json(const Call& call, const store::StoredMatch& match) {
  Json json{{"match", match.id},
            {"state", state_of(call, match)},
            {"kind", store::kMatchKindNames[static_cast<std::size_t>(match.kind)]},
            {"owner", match.owner},
            {"is_pruned", match.is_pruned},
            {"created", match.created},
            {"plan", store::plan_json(match.plan)},
            {"summary", match.state == MatchState::done ? parse_json(match.outcome) : Json()}};
  if (match.state == MatchState::failed) json["error"] = match.outcome;
  return json;
}

Response own_matches(const Call& call) {
  const store::MatchId before = call.query_number("before").value_or(INT64_MAX);
  const std::vector<store::StoredMatch> matches =
      store::games_of(*call.site.db().read(), call.account().id, before, kGamesOnAPage + 1);
  Json json{{"matches", Json::array()}, {"has_more", matches.size() > kGamesOnAPage}};
  for (const store::StoredMatch& match : matches) {
    if (json["matches"].size() < kGamesOnAPage) json["matches"].push_back(match_json(call, match));
  }
  return json_response(json);
}

Response one_match(const Call& call) {
  const store::StoredMatch match = stored_match(call, call.number(0));
  Json json = match_json(call, match);
  json["result"] = match.state == MatchState::done && !match.is_pruned
                       ? parse_json(result_json(visible_replay(call, match)))
                       : Json();
  return json_response(json);
}

Response replay_file(const Call& call) {
  const store::StoredMatch match = stored_match(call, call.number(0));
  return download(encode_replay(visible_replay(call, match)), "application/octet-stream",
                  fmt::format("game-{}.pit", match.id));
}

Response page_file(const Call& call) {
  const store::StoredMatch match = stored_match(call, call.number(0));
  return download(replay_page(visible_replay(call, match), view_for(call, match.plan)),
                  "text/html; charset=utf-8", fmt::format("game-{}.html", match.id));
}

Response stop(const Call& call) {
  const store::StoredMatch match = stored_match(call, call.number(0));
  require_control(call, match);
  if (const std::shared_ptr<LiveGame> live = call.site.games.find(match.id)) live->stop();
  return json_response({{"match", match.id}}, 202);
}

}  // namespace

std::span<const Route> match_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/demo/film", Access::anyone, watch_demo},
      {"GET", "/api/matches", Access::account, own_matches},
      {"POST", "/api/matches", Access::account, start_game},
      {"GET", "/api/matches/{match}", Access::account, one_match},
      {"GET", "/api/matches/{match}/film", Access::account, watch_match},
      {"GET", "/api/matches/{match}/replay", Access::account, replay_file},
      {"GET", "/api/matches/{match}/html", Access::account, page_file},
      {"POST", "/api/matches/{match}/stop", Access::account, stop},
      {"POST", "/api/matches/{match}/what-if", Access::account, start_what_if},
  });
  return kRoutes;
}

}  // namespace snakepit::server
