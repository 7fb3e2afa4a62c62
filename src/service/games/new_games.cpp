// How a practice game is planned.

#include <nlohmann/json.hpp>

#include "core/short_seed.h"
#include "core/text.h"
#include "game/position_json.h"
#include "service/games/games.h"
#include "service/games/seating.h"

namespace snakepit::service {
namespace {

constexpr int kUsualOpponents = 7;
constexpr int kMaxPracticeTicks = 1000;
constexpr int kMaxPracticeFaults = 10;

// A player may change any setting, but not so as to take more than a share of the server.
Rules practice_rules(const Rules& course, const JsonField& body) {
  Rules rules = course;
  if (const std::optional<JsonField> settings = body.find("settings"))
    read_settings(*settings, rules);
  const auto at_most = [&](const char* setting, int Settings::*field, int allowed) {
    const int most = std::max(course.settings.*field, allowed);
    if (rules.settings.*field <= most) return;
    throw Refusal(Reason::invalid, tr("settings: {} can be at most {} on this server",
                                      "在这台服务器上，{} 最多为 {}", setting, most));
  };
  at_most("ticks", &Settings::ticks, kMaxPracticeTicks);
  at_most("faults_allowed", &Settings::faults_allowed, kMaxPracticeFaults);
  at_most("move_ms", &Settings::move_ms, 0);
  at_most("memory_mb", &Settings::memory_mb, 0);
  return rules;
}

// The seat that the body's "version" names. `rival` is the other key that chooses who plays.
store::PlannedSeat chosen_seat(const store::Connection& db, const std::string& account,
                               const Rules& rules, const JsonField& body, const char* rival,
                               bool has_rival) {
  if (has_rival) {
    body["version"].reject(tr("cannot be given together with {}", "不能与 {} 同时使用", rival));
  }
  return version_seat(db, account, body["version"].integer(1, INT32_MAX), rules);
}

store::PlannedSeat first_seat(const store::Connection& db, const store::Account& account,
                              const Rules& rules, const JsonField& body) {
  const bool is_steered = flag_in(body, "steer");
  if (body.find("version")) return chosen_seat(db, account.id, rules, body, "steer", is_steered);
  return is_steered ? store::PlannedSeat{account.snake, "", account.id}
                    : active_seat(db, account, rules);
}

// Who plays the first seat after the fork.
store::PlannedSeat heir_of(const store::Connection& db, const store::Plan& plan,
                           const JsonField& body) {
  constexpr std::array<std::string_view, 3> kChoices{"same", "newest", "hand"};
  const std::string_view choice = kChoices[body.find("by") ? body["by"].choice(kChoices) : 0];
  store::PlannedSeat seat = plan.seats[0];
  if (body.find("version"))
    return chosen_seat(db, seat.account, plan.rules, body, "by", body.find("by").has_value());
  if (choice == "hand") seat.version = 0;
  if (choice != "newest") return seat;
  return newest_seat(db, store::find_account(db, seat.account).value(), plan.rules);
}

}  // namespace

store::MatchId Games::enqueue(const Caller& caller, const store::Plan& plan) {
  new_games_.take(caller.account().id);
  return queue_.start(caller.account().id, plan);
}

store::MatchId Games::start(const Caller& caller, const JsonField& body,
                            const RulesetName& ruleset) {
  body.allow_only(
      {"opponents", "random", "seed", "settings", "rules", "play_out", "steer", "version"});
  const store::Account& account = caller.account();
  const auto db = host_.db().read();
  store::Plan plan{.rules = practice_rules(host_.rules(caller, ruleset), body),
                   .seed = body.find("seed") ? body["seed"].unsigned_integer() : short_seed(),
                   .play_out = flag_in(body, "play_out")};
  plan.seats.push_back(first_seat(*db, account, plan.rules, body));
  const std::size_t room = plan.rules.ruleset->max_snakes - 1;
  const std::optional<JsonField> named = body.find("opponents");
  for (const JsonField& opponent : named ? named->items(0, room) : std::vector<JsonField>()) {
    const std::string name = ascii_lower(trim(opponent.spelling()));
    at_place(opponent.path(), [&] { seat_opponent(*db, caller, plan, name); });
  }
  const int left = static_cast<int>(room + 1 - plan.seats.size());
  const int drawn =
      body.find("random") ? body["random"].integer(0, left)
      : named             ? 0
              : std::min(kUsualOpponents, static_cast<int>(plan.rules.ruleset->usual_snakes) - 1);
  seat_random_opponents(*db, plan, static_cast<std::size_t>(drawn));
  return enqueue(caller, plan);
}

store::MatchId Games::start_what_if(const Caller& caller, store::MatchId parent_id,
                                    const JsonField& body) {
  const store::StoredMatch parent = stored_match(host_, caller, parent_id);
  require_control(caller, parent);
  body.allow_only({"tick", "move", "by", "version", "play_out"});
  const Position position = position_in(visible_replay(host_, caller, parent), body);
  const std::optional<JsonField> move = body.find("move");

  store::Plan plan = parent.plan;
  plan.fork = {parent.id, position.tick, move ? std::optional(read_move(*move)) : std::nullopt};
  plan.play_out = flag_in(body, "play_out", plan.play_out);
  plan.seats[0] = heir_of(*host_.db().read(), plan, body);
  if (position.tick >= plan.rules.settings.ticks || has_ended(position)) {
    throw Refusal(Reason::conflict, tr("the game is over at tick {}; choose an earlier one",
                                       "对局在第 {} 秒已经结束；请选择更早的时刻", position.tick));
  }
  if (!position.snakes[0].alive() && (move || !plan.play_out)) {
    throw Refusal(Reason::conflict,
                  tr("your snake is dead at tick {}; choose an earlier one",
                     "你的蛇在第 {} 秒已经死亡；请选择更早的时刻", position.tick));
  }
  return enqueue(caller, plan);
}

}  // namespace snakepit::service
