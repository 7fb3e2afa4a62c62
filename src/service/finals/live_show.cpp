#include "service/finals/live_show.h"

#include <nlohmann/json.hpp>

#include "core/log.h"
#include "core/refusal.h"
#include "replay/replay_file.h"
#include "service/finals/stage_names.h"

namespace snakepit::service {
namespace {

constexpr double kSlowestSpeed = 0.25;
constexpr double kFastestSpeed = 4;
constexpr std::chrono::seconds kSavingInterval(1);

std::shared_ptr<const std::string> setting_of(const store::StoredFinal& stored, Json players,
                                              const Programme& programme, std::size_t scene) {
  Json json{{"id", stored.id},
            {"title", stored.title},
            {"kind", stored.is_one_off ? "one_off" : "final"},
            {"rules", stored.rules.ruleset->name},
            {"players", std::move(players)}};
  json.update(programme.scene_json(scene));
  return std::make_shared<const std::string>(json_text(json));
}

// As the scene opens, less its setting.
void stage_scene(const store::Connection& db, store::FinalId id, const Programme& programme,
                 std::size_t index, OnAir& air) {
  const Scene& scene = programme.scenes().at(index);
  const bool is_game = scene.kind == Scene::Kind::game;
  air.is_ready = programme.is_ready(index);
  air.seats = is_game ? scene.game.table.players : std::vector<PlayerIndex>();
  air.reel = is_game && air.is_ready ? std::make_shared<const Reel>(decode_replay(
                                           store::final_replay(db, stored_key(id, scene.game.key))))
                                     : nullptr;
  ++air.take;
  air.tick = 0;
  air.is_playing = false;
}

}  // namespace

std::string record_of_show(const store::Connection& db, const store::StoredFinal& stored) {
  const Programme programme(db, stored);
  const Json players = players_json(db, stored);
  std::string shows;
  std::string films;
  for (std::size_t scene = 0; scene < programme.scenes().size(); ++scene) {
    OnAir air{.revision = static_cast<std::int64_t>(scene),
              .setting = setting_of(stored, players, programme, scene)};
    stage_scene(db, stored.id, programme, scene, air);
    shows += (shows.empty() ? "" : ",") + air.show_json({});
    if (air.reel)
      films += fmt::format(R"({}"{}":{})", films.empty() ? "" : ",", scene, air.reel->whole_json());
  }
  return fmt::format(R"({{"shows":[{}],"films":{{{}}}}})", shows, films);
}

LiveShow::LiveShow(store::Database& db, store::StoredFinal stored)
    : db_(db), stored_(std::move(stored)), programme_(*db.read(), stored_) {
  air_.has_failed = stored_.state == store::JobState::failed;
  open(stored_.cursor.scene, stored_.cursor.tick);
  announce();
  clock_ = std::jthread([this](const std::stop_token& stop) { run_clock(stop); });
}

LiveShow::~LiveShow() {
  clock_.request_stop();
  clock_.join();
  if (air_.is_playing) save();
  broadcast_->end();
}

bool LiveShow::is_idle() const {
  return broadcast_.use_count() == 1 && !broadcast_->now().is_playing;
}

// Nothing changes unless all of it can be read.
void LiveShow::open(std::size_t scene, int tick) {
  const auto db = db_.read();
  OnAir air = air_;
  stage_scene(*db, stored_.id, programme_, scene, air);
  air.setting = setting_of(stored_, players_json(*db, stored_), programme_, scene);
  if (air.reel) air.tick = std::min(tick, air.reel->last_tick());
  air_ = std::move(air);
  stored_.cursor.scene = scene;
}

// From the time of day, so that it also grows over a restart.
void LiveShow::announce() {
  const auto now = std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::system_clock::now().time_since_epoch());
  air_.revision = std::max<std::int64_t>(air_.revision + 1, now.count());
  broadcast_->publish(air_);
}

// The show goes on even if the disk is full.
void LiveShow::save() try {
  saved_ = Clock::now();
  store::Cursor& cursor = stored_.cursor;
  cursor.tick = air_.tick;
  const bool is_over = programme_.scenes()[cursor.scene].kind == Scene::Kind::podium;
  const bool has_begun = cursor.scene > 0 || cursor.tick > 0 || air_.is_playing;
  cursor.status = std::max(cursor.status, is_over     ? store::ShowStatus::over
                                          : has_begun ? store::ShowStatus::live
                                                      : store::ShowStatus::waiting);
  db_.write([&](const store::Connection& db) { store::set_cursor(db, stored_.id, cursor); });
} catch (const std::exception& error) {
  log_failure(fmt::format("keeping the place in final {}", stored_.id), error);
}

void LiveShow::play() {
  if (air_.is_playing) return;
  if (air_.is_game_over()) {
    air_.tick = 0;
    ++air_.take;
  }
  air_.is_playing = true;
  tick_ends_ = Clock::now();
}

void LiveShow::steer_game(Cue cue) {
  if (cue == Cue::play || (cue == Cue::next && !air_.is_playing)) return play();
  air_.is_playing = false;
  if (cue == Cue::skip) air_.tick = air_.reel->last_tick();
}

void LiveShow::cue(Cue cue, std::optional<std::size_t> scene) {
  const std::lock_guard lock(mutex_);
  const std::size_t present = stored_.cursor.scene;
  if (scene && *scene != present) {
    throw Refusal(Reason::conflict,
                  {"the show has moved on to another scene meanwhile", "画面已经切换到了别的场景"});
  }
  if (cue == Cue::faster || cue == Cue::slower) {
    air_.speed =
        std::clamp(air_.speed * (cue == Cue::faster ? 2 : 0.5), kSlowestSpeed, kFastestSpeed);
  } else if (cue == Cue::back) {
    if (present > 0) open(present - 1, kMaxTicks);
  } else if (cue == Cue::next && (air_.seats.empty() || air_.is_game_over())) {
    if (present + 1 < programme_.scenes().size()) open(present + 1, 0);
  } else if (air_.reel) {
    steer_game(cue);
  }
  save();  // first, so that whoever sees the podium finds the final over
  announce();
  cued_.notify_one();
}

void LiveShow::catch_up() {
  const std::lock_guard lock(mutex_);
  const auto db = db_.read();
  const std::optional<store::StoredFinal> now = store::find_final(*db, stored_.id);
  if (!now) return;
  programme_.catch_up(*db);
  const bool has_failed = now->state == store::JobState::failed;
  if (programme_.is_ready(stored_.cursor.scene) != air_.is_ready) {
    open(stored_.cursor.scene, 0);
  } else if (has_failed == air_.has_failed) {
    return;
  }
  air_.has_failed = has_failed;
  announce();
}

void LiveShow::redress() {
  const std::lock_guard lock(mutex_);
  auto setting =
      setting_of(stored_, players_json(*db_.read(), stored_), programme_, stored_.cursor.scene);
  if (*setting == *air_.setting) return;
  air_.setting = std::move(setting);
  announce();
}

void LiveShow::advance() {
  if (air_.tick == air_.reel->last_tick()) {
    air_.is_playing = false;
    announce();
    return save();
  }
  ++air_.tick;
  // A short delay is made up for, and after a long one no frames come in a rush.
  const std::chrono::milliseconds length(air_.milliseconds());
  tick_ends_ = std::max(tick_ends_, Clock::now() - length / 2) + length;
  broadcast_->publish(air_);
  if (Clock::now() - saved_ >= kSavingInterval) save();
}

void LiveShow::run_clock(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (cued_.wait(lock, stop, [&] { return air_.is_playing; }) && !stop.stop_requested()) {
    const Clock::time_point due = tick_ends_;
    const bool was_cued =
        cued_.wait_until(lock, stop, due, [&] { return !air_.is_playing || tick_ends_ != due; });
    if (!was_cued && !stop.stop_requested()) advance();
  }
}

}  // namespace snakepit::service
