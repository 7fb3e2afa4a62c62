#include "service/games/game_runner.h"

#include <thread>

#include "core/log.h"
#include "core/on_exit.h"
#include "service/games/planned_match.h"
#include "service/games/steering_journal.h"

namespace snakepit::service {
namespace {

// The bots are asked all the same, for their logs and their files.
void play_again(JobMatch& seated, const Answers& answers) {
  TickRecord record = seated.ask();
  for (Seat seat = 0; seat < record.size(); ++seat) {
    if (!record[seat]) continue;
    record[seat]->answer = answers[seat];
    if (answers[seat]) record[seat]->fault.reset();
  }
  seated.match().apply(std::move(record));
}

}  // namespace

Replay GameRunner::play_live(store::MatchId id, const store::Plan& plan, LiveGame& live) {
  const bool stays_here = host_.workers() == nullptr || plan.seats[0].is_by_hand();
  Replay replay = stays_here ? play_here(id, plan, live)
                             : play_on_worker(fmt::format("match {}", id), plan, live);
  check_open();
  return replay;
}

bool GameRunner::wait_for_place(const Job& job, Cores::Lease& core, const LiveGame& live) {
  const auto persists_here = [&](const Entrant& each) {
    return persists(each, job.past.setup.rules);
  };
  // One that is steered would hold its place while a person thinks.
  if (std::holds_alternative<ByHand>(job.entrants[0].bot) ||
      std::ranges::none_of(job.entrants, persists_here))
    return false;
  core.release();
  while (!host_.machine().persistent_games.try_acquire_for(std::chrono::milliseconds(100))) {
    check_open();
    if (live.should_stop()) return false;
  }
  return true;
}

Replay GameRunner::play_here(store::MatchId id, const store::Plan& plan, LiveGame& live) {
  constexpr std::chrono::minutes kSteeringPatience(3);
  Cores::Lease core(cores_);
  core.hold();
  check_open();
  const Job job = job_of(host_, plan);
  const bool has_place = wait_for_place(job, core, live);
  const OnExit leave([&] {
    if (has_place) host_.machine().persistent_games.release();
  });
  JobMatch seated(job, &host_.sandbox());
  Match& match = seated.match();
  match.play_on(core);
  std::optional<SteeringJournal> journal;
  if (plan.seats[0].is_by_hand()) {
    journal.emplace(SteeringJournal::path_of(host_.db().file(), id), plan.seats.size());
    for (const Answers& answers : journal->earlier()) {
      check_open();
      if (!match.is_over()) play_again(seated, answers);
    }
  }
  live.show(match.replay(), live.has_begun());
  while (!match.is_over() && !live.should_stop()) {
    TickRecord record = seated.ask();  // first, so that a person's move is answered at once
    if (plan.seats[0].is_by_hand() && record[0] && !record[0]->answer) {
      core.release();
      const std::optional<Move> move = live.await_move(kSteeringPatience);
      if (!move) break;
      answer_for(*record[0], *move);
    }
    match.apply(record);
    if (journal) journal->append(match.replay().answers.back());  // before anyone sees the tick
    live.append(record);
  }
  core.release();
  return seated.finish([] { return false; });
}

Replay GameRunner::play_on_worker(const std::string& name, const store::Plan& plan,
                                  LiveGame& live) {
  Cores::Lease core(cores_);
  core.hold();  // it may have to compile
  check_open();
  const Job job = job_of(host_, plan);
  core.release();
  return host_.workers()->play(
      job, {name, queue::Urgency::urgent,
            [&] {
              check_open();
              return !live.should_stop();
            },
            [&](const Replay& so_far, bool is_retake) { live.show(so_far, is_retake); }});
}

Replay GameRunner::play_for(const std::string& name, const Job& job,
                            const std::function<bool()>& is_wanted,
                            std::optional<std::size_t> game_number) {
  std::chrono::steady_clock::time_point asked;
  const auto goes_on = [&] {
    check_open();
    const auto now = std::chrono::steady_clock::now();
    if (now - asked < std::chrono::seconds(1)) return true;
    asked = now;
    if (!is_wanted()) throw Abandoned();
    return true;
  };
  if (queue::Coordinator* workers = host_.workers())
    return workers->play(job, {name, queue::Urgency::bulk, goes_on, nullptr, game_number});
  Cores::Lease core(cores_, Cores::Work::bulk);
  const auto is_active = [&] {
    host_.machine().note_activity();  // for the ladders of other courses
    return goes_on();
  };
  core.hold();
  is_active();
  JobMatch seated(job, &host_.sandbox());
  seated.match().play_on(core);
  return seated.finish(is_active);
}

bool GameRunner::is_full(const std::filesystem::path& place) const {
  constexpr std::uintmax_t kRoomToGoOn = 4 * kMegabyte;
  std::error_code ignored;
  return std::filesystem::space(place, ignored).available < kRoomToGoOn &&
         !host_.compiler().cache().make_room(place);
}

void GameRunner::run_to_end(
    const std::string& name, const std::function<void()>& work,
    const std::function<void(const store::Connection&, const char* cause)>& record) const {
  try {
    despite_full_disk(name, work);
  } catch (const Abandoned&) {
    return;
  } catch (const std::exception& error) {
    if (is_closed_) return;
    log_failure(name, error);
    host_.db().write([&](const store::Connection& db) { record(db, error.what()); });
  }
}

void GameRunner::despite_full_disk(const std::string& name,
                                   const std::function<void()>& work) const {
  while (true) {
    try {
      return work();
    } catch (const std::exception& error) {
      if (!is_disk_full(error)) throw;
      log_failure(name + " waits for room on the disk", error);
    }
    do {
      std::this_thread::sleep_for(std::chrono::seconds(1));
      check_open();
    } while (is_full(host_.db().file()) || is_full(host_.sandbox().scratch_path()));
  }
}

}  // namespace snakepit::service
