#include "server/games.h"

#include "core/log.h"
#include "server/http.h"
#include "server/planned_match.h"

namespace snakepit::server {
namespace {

// A bot's process belongs to the thread that started it, so each open game has a thread.
constexpr std::size_t kOpenGamesForEachCore = 16;
constexpr std::size_t kMaxSteeredGames = 200;
constexpr std::chrono::minutes kSteeringPatience(3);
constexpr std::chrono::seconds kQuietBeforeIdle(2);

}  // namespace

Games::Games(Facilities& facilities, std::size_t cores)
    : facilities_(facilities),
      core_count_(cores),
      cores_(cores),
      bot_games_(
          facilities.workers() != nullptr ? queue::kJobsAtOnce : kOpenGamesForEachCore * cores,
          Priority::background),
      steered_games_(kMaxSteeredGames, Priority::background),
      comparisons_(4 * cores, Priority::background),
      tournaments_(1, Priority::background) {
  for (const store::StoredMatch& match : store::queued_matches(*facilities.db().read())) {
    enqueue(match.id, match.owner, match.plan);
  }
}

store::MatchId Games::start(const std::string& owner, const store::Plan& plan) {
  if (bot_games_.load_of(owner) + steered_games_.load_of(owner) >= kMaxQueuedGames) {
    throw HttpError(429,
                    both("you have {} games waiting; let one end, or stop it",
                         "你已有 {} 局在排队；请等其中一局结束，或把它停止", kMaxQueuedGames),
                    5);
  }
  const store::MatchId id = facilities_.db().write([&](const store::Connection& db) {
    return store::add_match(db, owner, store::MatchKind::game, plan);
  });
  enqueue(id, owner, plan);
  return id;
}

std::shared_ptr<LiveGame> Games::find(store::MatchId id) const {
  const std::lock_guard lock(mutex_);
  const auto found = live_.find(id);
  return found == live_.end() ? nullptr : found->second;
}

void Games::enqueue(store::MatchId id, const std::string& owner, const store::Plan& plan) {
  const bool is_steered = plan.seats[0].is_by_hand();
  const auto live = std::make_shared<LiveGame>();
  const std::lock_guard lock(mutex_);
  live_[id] = live;
  if (is_steered) {  // the one before would wait for moves that never come
    const auto before = live_.find(std::exchange(last_steered_[owner], id));
    if (before != live_.end()) before->second->stop();
  }
  (is_steered ? steered_games_ : bot_games_).submit(owner, [this, id, plan, live] {
    try {
      play(id, plan, *live);
    } catch (const Abandoned&) {
      return;
    } catch (const std::exception& error) {
      give_up(id, *live, error);
    }
  });
}

Replay Games::play_here(const store::Plan& plan, LiveGame& live) {
  Cores::Lease core(cores_);
  core.hold();
  if (stopping_) throw Abandoned();
  const Job job = job_of(facilities_, plan);
  JobMatch seated(job, &facilities_.sandbox());
  Match& match = seated.match();
  live.show(match.replay(), live.has_begun());
  while (!match.is_over() && !live.should_stop()) {
    core.hold();
    TickRecord record = seated.ask();  // first, so that a person's move is answered at once
    if (plan.seats[0].is_by_hand() && record[0] && !record[0]->answer) {
      core.release();
      const std::optional<Move> move = live.await_move(kSteeringPatience);
      if (!move) break;
      answer_for(*record[0], *move);
    }
    live.append(record);
    match.apply(std::move(record));
  }
  core.release();
  return seated.finish([] { return false; });
}

Replay Games::play_on_worker(store::MatchId id, const store::Plan& plan, LiveGame& live) {
  Cores::Lease core(cores_);
  core.hold();  // it may have to compile
  if (stopping_) throw Abandoned();
  const Job job = job_of(facilities_, plan);
  core.release();
  return facilities_.workers()->play(
      job, {fmt::format("match {}", id), queue::Urgency::urgent,
            [&] {
              if (stopping_) throw Abandoned();
              return !live.should_stop();
            },
            [&](const Replay& so_far, bool is_retake) { live.show(so_far, is_retake); }});
}

void Games::play(store::MatchId id, const store::Plan& plan, LiveGame& live) {
  const std::string name = fmt::format("match {}", id);
  const bool stays_here = facilities_.workers() == nullptr || plan.seats[0].is_by_hand();
  std::optional<Replay> replay;
  despite_full_disk(name, [&] {
    if (!replay) replay = stays_here ? play_here(plan, live) : play_on_worker(id, plan, live);
    if (stopping_) throw Abandoned();
    const PackedMatch packed(*replay);
    facilities_.db().write([&](const store::Connection& db) { packed.save(db, id); });
  });
  live.complete(std::move(*replay));
  const std::lock_guard lock(mutex_);
  live_.erase(id);
}

void Games::give_up(store::MatchId id, LiveGame& live, const std::exception& error) {
  if (stopping_) return;
  log_failure(fmt::format("match {}", id), error);
  try {
    facilities_.db().write(
        [&](const store::Connection& db) { store::fail_match(db, id, error.what()); });
    const std::lock_guard lock(mutex_);
    live_.erase(id);
  } catch (const std::exception& second) {  // it stays queued on the disk, for the next start
    log_failure(fmt::format("match {}", id), second);
  }
  live.fail(error.what());
}

void Games::run_in_background(const std::string& name, std::function<void(Cores::Lease&)> work) {
  if (bot_games_.load_of(name) > 1) return;
  bot_games_.submit(name, [this, name, job = std::move(work)] {
    try {
      Cores::Lease core(cores_);
      job(core);
    } catch (const std::exception& error) {
      log_failure(name, error);
    }
  });
}

void Games::run_long(LongJob kind, const std::string& name, std::function<void()> work) {
  FairPool& pool = kind == LongJob::tournament ? tournaments_ : comparisons_;
  if (pool.load_of(name) > 1) return;
  pool.submit(name, [name, job = std::move(work)] {
    try {
      job();
    } catch (const std::exception& error) {
      log_failure(name, error);
    }
  });
}

Replay Games::play_for(const std::string& name, const Job& job,
                       const std::function<bool()>& is_wanted) {
  std::chrono::steady_clock::time_point asked;
  const auto goes_on = [&] {
    if (stopping_) throw Abandoned();
    const auto now = std::chrono::steady_clock::now();
    if (now - asked < std::chrono::seconds(1)) return true;
    asked = now;
    if (!is_wanted()) throw Abandoned();
    return true;
  };
  if (queue::Coordinator* workers = facilities_.workers())
    return workers->play(job, {name, queue::Urgency::bulk, goes_on});
  Cores::Lease core(cores_);
  const auto takes_turn = [&] {
    core.hold();
    return goes_on();
  };
  takes_turn();
  return JobMatch(job, &facilities_.sandbox()).finish(takes_turn);
}

void Games::despite_full_disk(const std::string& name, const std::function<void()>& work) {
  constexpr std::uintmax_t kRoomToGoOn = 4 * kMegabyte;
  const auto is_full = [](const std::filesystem::path& place) {
    std::error_code ignored;
    return std::filesystem::space(place, ignored).available < kRoomToGoOn;
  };
  while (true) {
    try {
      return work();
    } catch (const std::exception& error) {
      if (!is_disk_full(error)) throw;
      log_failure(name + " waits for room on the disk", error);
    }
    do {
      std::this_thread::sleep_for(std::chrono::seconds(1));
      if (stopping_) throw Abandoned();
    } while (is_full(facilities_.db().file()) || is_full(facilities_.sandbox().scratch_path()));
  }
}

Games::Counts Games::counts() const {
  const std::lock_guard lock(mutex_);
  Counts counts;
  for (const auto& [id, live] : live_) ++(live->has_begun() ? counts.running : counts.waiting);
  return counts;
}

bool Games::is_idle() {
  if (!bot_games_.is_idle() || !comparisons_.is_idle() || !tournaments_.is_idle()) note_activity();
  return std::chrono::steady_clock::now() - last_active_.load() > kQuietBeforeIdle;
}

void Games::abandon_all() {
  stopping_ = true;
  const std::lock_guard lock(mutex_);
  for (const auto& [id, live] : live_) live->stop();
}

void Games::stop() {
  abandon_all();
  steered_games_.stop();
  bot_games_.stop();
  comparisons_.stop();
  tournaments_.stop();
}

}  // namespace snakepit::server
