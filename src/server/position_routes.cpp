// Positions that a student keeps as tests.

#include <nlohmann/json.hpp>
#include <set>

#include "game/position_json.h"
#include "replay/film.h"
#include "server/match_access.h"
#include "server/position_tests.h"
#include "server/route.h"
#include "store/kept_positions.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

using store::Connection;
using store::KeptPosition;

constexpr std::size_t kMaxKeptPositions = 200;  // for each account and ruleset
constexpr std::size_t kMaxTitleBytes = 200;

KeptPosition wishes_in(const JsonField& body) {
  KeptPosition kept;
  if (const std::optional<JsonField> name = body.find("name"))
    kept.name = label_in(*name, kMaxTitleBytes);
  std::set<Move> accepted;
  for (const JsonField& move : body["accepted"].items(1, 5)) accepted.insert(read_move(move));
  for (const Move move : accepted) kept.accepted += std::to_string(static_cast<int>(move));
  return kept;
}

Json answer_json(const Connection& db, const KeptPosition& kept, std::optional<int> version) {
  const std::optional<std::string> stored =
      version ? store::find_answer(db, kept.id, *version) : std::nullopt;
  if (!stored) return nullptr;
  Json answer = parse_json(*stored);
  answer["passes"] = kept.accepted.find(json_text(answer["move"])) != std::string::npos;
  return answer;
}

Json kept_json(const KeptPosition& kept) {
  Json json{{"id", kept.id},       {"name", kept.name}, {"accepted", Json::array()},
            {"match", kept.match}, {"seat", kept.seat}, {"position", parse_json(kept.position)}};
  json["scenery"] = scenery_json(read_position(JsonField(json["position"])).position);
  for (const char digit : kept.accepted) json["accepted"].push_back(digit - '0');
  return json;
}

// Answers that are missing, for a new position or after a restart, are asked for here.
Response all_kept(const Call& call) {
  const std::string& account = call.account().id;
  const std::string ruleset(call.rules().ruleset->name);
  const auto db = call.site.db().read();
  std::optional<int> version = store::active_version(*db, account, ruleset);
  if (const std::optional<std::int64_t> asked = call.query_number("version")) {
    version = static_cast<int>(*asked);
    if (!store::can_play(*db, account, *version, ruleset)) {
      throw_not_found(tr("compiled version {}", "已通过编译的版本 {}", *version));
    }
  }
  Json list = Json::array();
  bool is_pending = false;
  for (const KeptPosition& kept : store::kept_positions(*db, account, ruleset)) {
    Json& item = list.emplace_back(kept_json(kept));
    item["answer"] = answer_json(*db, kept, version);
    is_pending = is_pending || (version && item["answer"].is_null());
  }
  if (is_pending)
    test_kept_positions(call.site.facilities, call.site.games, account, ruleset, *version);
  return json_response(
      {{"version", or_null(version)}, {"is_pending", is_pending}, {"positions", std::move(list)}});
}

Response keep(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  body.allow_only({"match", "tick", "accepted", "name"});
  const std::string& account = call.account().id;
  const store::StoredMatch match = stored_match(call, body["match"].integer(1, INT32_MAX));
  const auto seat =
      static_cast<Seat>(std::ranges::find(match.plan.seats, account, &store::PlannedSeat::account) -
                        match.plan.seats.begin());
  const Replay replay = visible_replay(call, match);
  const Position position = position_in(replay, body);
  if (seat == position.snakes.size() || !position.snakes[seat].alive()) {
    throw HttpError(409,
                    {"you have no living snake in this position", "这个局面里没有你的活着的蛇"});
  }
  KeptPosition kept = wishes_in(body);
  kept.rules = match.plan.rules.ruleset->name;
  kept.match = match.id;
  kept.seat = static_cast<int>(seat);
  kept.position = json_text(position_json(position, replay.setup.rules));
  const std::string files = json_text(
      folder_change_json(change_between({}, replay.bots[seat].folder.after(position.tick))));
  const std::int64_t id = call.site.db().write([&](const Connection& db) {
    if (store::kept_positions(db, account, kept.rules).size() >= kMaxKeptPositions) {
      throw HttpError(409, tr("you have kept {} positions; delete one first",
                              "你已保存了 {} 个局面；请先删除一个", kMaxKeptPositions));
    }
    return store::keep_position(db, account, kept, files);
  });
  return json_response({{"id", id}}, 201);
}

template <typename Change>
Response change_own(const Call& call, Change change) {
  if (!call.site.db().write(change)) {
    throw_not_found(tr("kept position {} of yours", "你保存的局面 {}", call.number(0)));
  }
  return json_response({{"id", call.number(0)}});
}

Response change(const Call& call) {
  const Json json = call.body();
  JsonField(json).allow_only({"accepted", "name"});
  KeptPosition kept = wishes_in(JsonField(json));
  kept.id = call.number(0);
  return change_own(call, [&](const Connection& db) {
    return store::change_position(db, call.account().id, kept);
  });
}

Response drop(const Call& call) {
  return change_own(call, [&](const Connection& db) {
    return store::drop_position(db, call.account().id, call.number(0));
  });
}

}  // namespace

std::span<const Route> position_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/positions", Access::account, all_kept},
      {"POST", "/api/positions", Access::account, keep},
      {"PUT", "/api/positions/{position}", Access::account, change},
      {"DELETE", "/api/positions/{position}", Access::account, drop},
  });
  return kRoutes;
}

}  // namespace snakepit::server
