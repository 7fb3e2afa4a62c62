#include "service/submissions/kept_positions.h"

#include <nlohmann/json.hpp>
#include <set>

#include "game/death_report.h"
#include "game/position_json.h"
#include "replay/film.h"
#include "service/games/match_access.h"
#include "service/submissions/position_tests.h"
#include "store/kept_positions.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

using store::Connection;
using store::KeptPosition;

constexpr std::size_t kMaxKeptPositions = 200;  // for each account and ruleset
constexpr std::size_t kMaxTitleBytes = 200;

KeptPosition wishes_in(const JsonField& body) {
  KeptPosition kept;
  kept.name = label_in(body, "name", kMaxTitleBytes);
  std::set<Move> accepted;
  for (const JsonField& move : body["accepted"].items(1, 5)) accepted.insert(read_move(move));
  for (const Move move : accepted) kept.accepted += std::to_string(static_cast<int>(move));
  return kept;
}

// Where the bot gave no proper answer, giving any is worth a test.
void refuse_if_doomed(const Replay& replay, const Position& position, Seat seat,
                      const KeptPosition& kept) {
  const auto turn = static_cast<std::size_t>(position.tick - replay.setup.start.tick);
  if (turn == replay.answers.size() || replay.bots[seat].faults.contains(position.tick + 1)) return;
  const Rules& rules = replay.setup.rules;
  for (const Move move : {Move::left, Move::up, Move::right, Move::down, Move::shield}) {
    if (move == Move::shield && !rules.ruleset->answers.has_shield) continue;
    if (!kept.accepts(move) || survives(rules, position, replay.answers[turn], seat, move)) return;
  }
  throw Refusal(Reason::conflict,
                {"every move dies here, so this test could tell nothing; keep an earlier position, "
                 "where there was still a way out",
                 "这里怎么走都会死，这个测试说明不了问题；请保存更早的、还有活路的局面"});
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

[[noreturn]] void throw_not_kept(std::int64_t id) {
  throw_not_found(tr("kept position {} of yours", "你保存的局面 {}", id));
}

}  // namespace

Json KeptPositions::list(const Caller& caller, const RulesetName& name,
                         std::optional<std::int64_t> asked) {
  const std::string& account = caller.account().id;
  const std::string ruleset(host_.rules(name).ruleset->name);
  const auto db = host_.db().read();
  std::optional<int> version = store::active_version(*db, account, ruleset);
  if (asked) {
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
  if (is_pending) test_kept_positions(host_, games_, account, ruleset, *version);
  return {
      {"version", or_null(version)}, {"is_pending", is_pending}, {"positions", std::move(list)}};
}

std::int64_t KeptPositions::keep(const Caller& caller, const JsonField& body) {
  body.allow_only({"match", "tick", "accepted", "name"});
  const std::string& account = caller.account().id;
  const store::StoredMatch match = stored_match(host_, caller, body["match"].integer(1, INT32_MAX));
  const auto seat =
      static_cast<Seat>(std::ranges::find(match.plan.seats, account, &store::PlannedSeat::account) -
                        match.plan.seats.begin());
  const Replay replay = visible_replay(host_, caller, match);
  const Position position = position_in(replay, body);
  if (seat == position.snakes.size() || !position.snakes[seat].alive()) {
    throw Refusal(Reason::conflict,
                  {"you have no living snake in this position", "这个局面里没有你的活着的蛇"});
  }
  KeptPosition kept = wishes_in(body);
  refuse_if_doomed(replay, position, seat, kept);
  kept.rules = match.plan.rules.ruleset->name;
  kept.match = match.id;
  kept.seat = static_cast<int>(seat);
  kept.position = json_text(position_json(position, replay.setup.rules));
  const std::string files = json_text(
      folder_change_json(change_between({}, replay.bots[seat].folder.after(position.tick))));
  return host_.db().write([&](const Connection& db) {
    if (store::kept_positions(db, account, kept.rules).size() >= kMaxKeptPositions) {
      throw Refusal(Reason::conflict, tr("you have kept {} positions; delete one first",
                                         "你已保存了 {} 个局面；请先删除一个", kMaxKeptPositions));
    }
    return store::keep_position(db, account, kept, files);
  });
}

void KeptPositions::change(const Caller& caller, std::int64_t id, const JsonField& body) {
  body.allow_only({"accepted", "name"});
  KeptPosition kept = wishes_in(body);
  kept.id = id;
  host_.db().write([&](const Connection& db) {
    if (!store::change_position(db, caller.account().id, kept)) throw_not_kept(id);
  });
}

void KeptPositions::ask_again(const Caller& caller, const JsonField& body) {
  body.allow_only({"version"});
  const int version = body["version"].integer(1, INT32_MAX);
  retests_.take(caller.account().id);
  host_.db().write(
      [&](const Connection& db) { store::forget_answers(db, caller.account().id, version); });
}

void KeptPositions::drop(const Caller& caller, std::int64_t id) {
  host_.db().write([&](const Connection& db) {
    if (!store::drop_position(db, caller.account().id, id)) throw_not_kept(id);
  });
}

}  // namespace snakepit::service
