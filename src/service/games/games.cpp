#include "service/games/games.h"

#include <nlohmann/json.hpp>

#include "replay/replay_file.h"
#include "replay/result.h"

namespace snakepit::service {
namespace {

using store::MatchState;

constexpr int kGamesOnAPage = 20;

std::string_view state_of(const GameQueue& queue, const store::StoredMatch& match) {
  if (match.state != MatchState::queued) return match.state == MatchState::done ? "done" : "failed";
  const std::shared_ptr<LiveGame> live = queue.find(match.id);
  return !live || live->has_begun() ? "running" : "queued";  // it may have ended just now
}

}  // namespace

Json Games::match_json(const store::StoredMatch& match) const {
  Json json{{"match", match.id},
            {"state", state_of(queue_, match)},
            {"kind", store::kMatchKindNames[static_cast<std::size_t>(match.kind)]},
            {"owner", match.owner},
            {"is_pruned", match.is_pruned},
            {"created", match.created},
            {"plan", store::plan_json(match.plan)},
            {"summary", match.state == MatchState::done ? parse_json(match.outcome) : Json()}};
  if (json["state"] == "queued") {
    const auto [own, others] = queue_.place_of(match.id);
    json["place_in_line"] = 1 + own + others;
    json["own_games_ahead"] = own;
  }
  if (match.state == MatchState::failed) json["error"] = match.outcome;
  return json;
}

Json Games::own_games(const Caller& caller, std::optional<store::MatchId> before) const {
  const std::vector<store::StoredMatch> matches = store::games_of(
      *host_.db().read(), caller.account().id, before.value_or(INT64_MAX), kGamesOnAPage + 1);
  Json json{{"matches", Json::array()}, {"has_more", matches.size() > kGamesOnAPage}};
  for (const store::StoredMatch& match : matches) {
    if (json["matches"].size() < kGamesOnAPage) json["matches"].push_back(match_json(match));
  }
  return json;
}

Json Games::describe(const Caller& caller, store::MatchId id) const {
  const store::StoredMatch match = stored_match(host_, caller, id);
  Json json = match_json(match);
  json["result"] = match.state == MatchState::done && !match.is_pruned
                       ? parse_json(result_json(visible_replay(host_, caller, match)))
                       : Json();
  return json;
}

Replay Games::replay(const Caller& caller, store::MatchId id) const {
  return visible_replay(host_, caller, stored_match(host_, caller, id));
}

void Games::stop(const Caller& caller, store::MatchId id) {
  require_control(caller, stored_match(host_, caller, id));
  if (const std::shared_ptr<LiveGame> live = queue_.find(id)) live->stop();
}

FilmView Games::view_of(const Caller& caller, store::MatchId id,
                        std::optional<std::int64_t> seat) const {
  const std::vector<store::PlannedSeat> seats = stored_match(host_, caller, id).plan.seats;
  const auto own = std::ranges::find(seats, caller.account().id, &store::PlannedSeat::account);
  const auto followed =
      static_cast<Seat>(seat.value_or(own == seats.end() ? 0 : own - seats.begin()));
  if (followed >= seats.size()) throw_not_found(tr("seat {}", "座位 {}", followed));
  return {followed, may_look_into(caller, seats[followed])};
}

Games::Viewing Games::watch(const Caller& caller, store::MatchId id,
                            std::optional<std::int64_t> seat) const {
  // In this order, since a game is stored before it is let go.
  std::shared_ptr<LiveGame> game = queue_.find(id);
  const store::StoredMatch match = stored_match(host_, caller, id);
  if (!game) {
    game = std::make_shared<LiveGame>();
    if (match.state == MatchState::failed) {
      game->fail(match.outcome);
    } else {
      game->complete(visible_replay(host_, caller, match));
    }
  }
  return {game, view_of(caller, id, seat),
          match.owner == caller.account().id && match.plan.seats[0].is_by_hand()};
}

Games::Viewing Games::watch_demo(const RulesetName& ruleset) {
  return {demos_.of(*host_.rules(ruleset).ruleset), {0, true}};
}

}  // namespace snakepit::service
