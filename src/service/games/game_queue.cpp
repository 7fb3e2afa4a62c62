#include "service/games/game_queue.h"

#include <set>

#include "core/log.h"
#include "service/games/planned_match.h"
#include "service/games/steering_journal.h"

namespace snakepit::service {
namespace {

// A bot's process belongs to the thread that started it, so each open game has a thread.
constexpr std::size_t kMaxOpenGames = 500;
constexpr std::size_t kMaxSteeredGames = 200;
constexpr std::size_t kShowsAtOnce = 4;
constexpr std::chrono::seconds kQuietBeforeIdle(2);

}  // namespace

GameQueue::GameQueue(Host& host)
    : host_(host),
      core_count_(host.machine().options.cores),
      runner_(host),
      bot_games_(kMaxOpenGames, Priority::low),
      steered_games_(kMaxSteeredGames, Priority::background),
      comparisons_(4 * core_count_, Priority::background),
      studies_(4 * core_count_, Priority::background),
      tournaments_(1, Priority::background),
      shows_(kShowsAtOnce, Priority::background) {
  for (const store::StoredMatch& match : store::queued_matches(*host.db().read())) {
    enqueue(match.id, match.owner, match.plan);
  }
}

store::MatchId GameQueue::start(const std::string& owner, const store::Plan& plan) {
  if (bot_games_.load_of(owner) + steered_games_.load_of(owner) >= kMaxQueuedGames) {
    throw Refusal(Reason::too_often,
                  tr("you have {} games waiting; let one end, or stop it",
                     "你已有 {} 局在排队；请等其中一局结束，或把它停止", kMaxQueuedGames),
                  5);
  }
  const store::MatchId id = host_.db().write([&](const store::Connection& db) {
    return store::add_match(db, owner, store::MatchKind::game, plan);
  });
  drop_journal(id);  // a database from a backup gives out numbers again
  enqueue(id, owner, plan);
  return id;
}

std::shared_ptr<LiveGame> GameQueue::find(store::MatchId id) const {
  const std::lock_guard lock(mutex_);
  const auto found = live_.find(id);
  return found == live_.end() ? nullptr : found->second.live;
}

void GameQueue::enqueue(store::MatchId id, const std::string& owner, const store::Plan& plan) {
  const bool is_steered = plan.seats[0].is_by_hand();
  const auto live = std::make_shared<LiveGame>();
  const std::lock_guard lock(mutex_);
  live_[id] = {live, owner, is_steered};
  if (is_steered) {  // the one before would wait for moves that never come
    const auto before = live_.find(std::exchange(last_steered_[owner], id));
    if (before != live_.end()) before->second.live->stop();
  }
  (is_steered ? steered_games_ : bot_games_).submit(owner, [this, id, live] {
    try {
      // Read anew, since an ID may have been corrected while it waited.
      play(id, store::find_match(*host_.db().read(), id).value().plan, *live);
    } catch (const Abandoned&) {
      return;
    } catch (const std::exception& error) {
      give_up(id, *live, error);
    }
  });
}

void GameQueue::play(store::MatchId id, const store::Plan& plan, LiveGame& live) {
  const std::string name = fmt::format("match {}", id);
  std::optional<Replay> replay;
  runner_.despite_full_disk(name, [&] {
    if (!replay) replay = runner_.play_live(id, plan, live);
    const PackedMatch packed(*replay);
    host_.db().write([&](const store::Connection& db) { packed.save(db, id); });
  });
  drop_journal(id);
  live.complete(std::move(*replay));
  const std::lock_guard lock(mutex_);
  live_.erase(id);
}

void GameQueue::give_up(store::MatchId id, LiveGame& live, const std::exception& error) {
  if (is_stopping()) return;
  log_failure(fmt::format("match {}", id), error);
  try {
    host_.db().write([&](const store::Connection& db) { store::fail_match(db, id, error.what()); });
    drop_journal(id);
    const std::lock_guard lock(mutex_);
    live_.erase(id);
  } catch (const std::exception& second) {  // it stays queued on the disk, for the next start
    log_failure(fmt::format("match {}", id), second);
  }
  live.fail(error.what());
}

void GameQueue::drop_journal(store::MatchId id) const {
  std::error_code ignored;
  std::filesystem::remove(SteeringJournal::path_of(host_.db().file(), id), ignored);
}

void GameQueue::run_in_background(const std::string& name,
                                  std::function<void(Cores::Lease&)> work) {
  if (bot_games_.load_of(name) > 1) return;
  bot_games_.submit(name, [this, name, job = std::move(work)] {
    try {
      Cores::Lease core(runner_.cores());
      job(core);
    } catch (const std::exception& error) {
      log_failure(name, error);
    }
  });
}

void GameQueue::run_long(LongJob kind, const std::string& name, std::function<void()> work) {
  FairPool& pool = kind == LongJob::tournament ? tournaments_
                   : kind == LongJob::show     ? shows_
                   : kind == LongJob::study    ? studies_
                                               : comparisons_;
  if (pool.load_of(name) > 1) return;
  pool.submit(name, [name, job = std::move(work)] {
    try {
      job();
    } catch (const std::exception& error) {
      log_failure(name, error);
    }
  });
}

GameQueue::Counts GameQueue::counts() const {
  const std::lock_guard lock(mutex_);
  Counts counts;
  for (const auto& [id, game] : live_) ++(game.live->has_begun() ? counts.running : counts.waiting);
  return counts;
}

GameQueue::Place GameQueue::place_of(store::MatchId id) const {
  const std::lock_guard lock(mutex_);
  const auto own = live_.find(id);
  Place place;
  if (own == live_.end()) return place;
  std::set<std::string_view> owners;
  for (const auto& [other, game] : live_) {
    if (other == id) break;
    if (game.is_steered != own->second.is_steered) continue;
    if (game.owner == own->second.owner) {
      ++place.own_ahead;
    } else if (owners.insert(game.owner).second && !game.live->has_begun()) {
      ++place.others_ahead;
    }
  }
  return place;
}

bool GameQueue::is_idle() {
  if (!bot_games_.is_idle() || !comparisons_.is_idle() || !studies_.is_idle() ||
      !tournaments_.is_idle() || !shows_.is_idle())
    note_activity();
  return std::chrono::steady_clock::now() - host_.machine().last_active.load() > kQuietBeforeIdle;
}

void GameQueue::abandon_all() {
  runner_.close();
  const std::lock_guard lock(mutex_);
  for (const auto& [id, game] : live_) game.live->stop();
}

void GameQueue::stop() {
  abandon_all();
  steered_games_.stop();
  bot_games_.stop();
  comparisons_.stop();
  studies_.stop();
  tournaments_.stop();
  shows_.stop();
}

}  // namespace snakepit::service
