#include "service/finals/finals.h"

#include <nlohmann/json.hpp>

#include "service/finals/final_runs.h"
#include "service/finals/live_show.h"
#include "service/finals/stage_names.h"
#include "store/actions.h"

namespace snakepit::service {
namespace {

// Each has a thread and a film. Beyond this, those that nobody follows are let go.
constexpr std::size_t kShowsKeptOpen = 8;

// The last game is counted only with the extra games that may follow it.
Json computing_json(const store::StoredFinal& stored) {
  const bool is_done = stored.state == store::JobState::done;
  return {{"state", name_of(stored.state)},
          {"error", stored.error},
          {"games", std::min(stored.games_computed, stored.games_in_all - (is_done ? 0 : 1))},
          {"games_in_all", stored.games_in_all}};
}

}  // namespace

Finals::Finals(Host& host, GameQueue& games, Tournaments& tournaments)
    : host_(host), games_(games), tournaments_(tournaments) {
  for (const store::StoredFinal& stored : store::all_finals(*host.db().read())) {
    if (stored.state == store::JobState::running) compute(stored.id);
  }
}

void Finals::compute(Id id) {
  run_final(host_, games_, id, [this, id] {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<LiveShow> live = shows_.contains(id) ? shows_[id] : nullptr;
    lock.unlock();
    if (live) live->catch_up();
  });
}

store::StoredFinal Finals::find(Id id) const {
  std::optional<store::StoredFinal> found = store::find_final(*host_.db().read(), id);
  if (!found) throw_not_found(tr("final {}", "决赛 {}", id));
  return std::move(*found);
}

store::StoredFinal Finals::find_over(Id id) const {
  store::StoredFinal stored = find(id);
  if (stored.cursor.status == store::ShowStatus::over) return stored;
  throw Refusal(Reason::conflict, tr("final {} has not been shown up to its podium yet",
                                     "决赛 {} 还没有播放到领奖台", id));
}

std::shared_ptr<LiveShow> Finals::open(Id id) {
  const std::lock_guard lock(mutex_);
  if (shows_.contains(id)) return shows_[id];
  auto live = std::make_shared<LiveShow>(host_.db(), find(id));
  if (shows_.size() >= kShowsKeptOpen) {
    std::erase_if(shows_, [](const auto& entry) {
      return entry.second.use_count() == 1 && entry.second->is_idle();
    });
  }
  return shows_[id] = std::move(live);
}

void Finals::redress() {
  std::unique_lock lock(mutex_);
  const auto shows = shows_;
  lock.unlock();
  for (const auto& [id, live] : shows) live->redress();
}

void Finals::remove(const Caller& caller, Id id) {
  const std::string& teacher = caller.teacher().id;
  const std::lock_guard lock(mutex_);
  const store::StoredFinal stored = find(id);
  host_.db().write([&](const store::Connection& db) {
    store::drop_final(db, id);
    store::log_action(db, teacher, "remove_final",
                      {{"final", id}, {"name", stored.title}, {"is_one_off", stored.is_one_off}});
  });
  shows_.erase(id);
}

void Finals::resume(const Caller& caller, Id id) {
  caller.teacher();
  if (find(id).state != store::JobState::failed) return;
  host_.db().write([&](const store::Connection& db) {
    store::set_final_state(db, id, store::JobState::running);
  });
  open(id)->catch_up();
  compute(id);
}

void Finals::control(const Caller& caller, Id id, const JsonField& body) {
  caller.teacher();
  body.allow_only({"action", "scene"});
  const auto cue = static_cast<Cue>(body["action"].choice(kCueNames));
  std::optional<std::size_t> scene;
  if (body.find("scene")) scene = static_cast<std::size_t>(body["scene"].integer(0, INT32_MAX));
  open(id)->cue(cue, scene);
}

Json Finals::list(const Caller& caller) const {
  const bool is_teacher = caller.account().is_teacher();
  Json all = Json::array();
  for (const store::StoredFinal& stored : store::all_finals(*host_.db().read())) {
    const store::ShowStatus status = stored.cursor.status;
    Json json{{"id", stored.id},
              {"title", stored.title},
              {"kind", stored.is_one_off ? "one_off" : "final"},
              {"rules", stored.rules.ruleset->name},
              {"created", stored.created},
              {"status", store::kShowStatusNames[static_cast<std::size_t>(status)]}};
    if (is_teacher || status == store::ShowStatus::over) json["seed"] = std::to_string(stored.seed);
    if (is_teacher) json["computing"] = computing_json(stored);
    all.push_back(std::move(json));
  }
  return {{"finals", std::move(all)}};
}

Spectator Finals::spectator(const Caller& caller, Id id) const {
  const store::Account& account = caller.account();
  const std::vector<store::FinalPlayer> players = store::final_players(*host_.db().read(), id);
  const auto own = std::ranges::find_if(
      players, [&](const store::FinalPlayer& each) { return each.seat.account == account.id; });
  Spectator spectator{.can_control = account.is_teacher()};
  if (own != players.end()) spectator.player = static_cast<PlayerIndex>(own - players.begin());
  return spectator;
}

std::string Finals::show(const Caller& caller, Id id) {
  const Spectator who = spectator(caller, id);
  return open(id)->broadcast()->now().show_json(who);
}

std::unique_ptr<Follower> Finals::follow(const Caller& caller, Id id) {
  const Spectator who = spectator(caller, id);
  return std::make_unique<Follower>(open(id)->broadcast(), who);
}

std::string Finals::record(const Caller& caller, Id id) {
  caller.account();
  const std::lock_guard lock(record_mutex_);
  const store::StoredFinal stored = find_over(id);
  const auto db = host_.db().read();
  std::string key = std::to_string(id) + json_text(players_json(*db, stored));
  if (key != record_key_) record_ = record_of_show(*db, stored);
  record_key_ = std::move(key);
  return record_;
}

}  // namespace snakepit::service
