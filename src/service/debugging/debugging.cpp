#include "service/debugging/debugging.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "replay/replay_file.h"
#include "service/games/match_access.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxSessions = 200;
constexpr int kMaxOwnSessions = 3;
constexpr std::size_t kMaxWaitingSteps = 4;  // for each account
// Of a move that ran out of time, and so may never end: each look at its last step takes them all.
constexpr std::uint32_t kMaxStepsAfterTimeout = 5'000'000;

// Up to its fork, a what-if is the game that it came from, with that game's versions.
store::StoredMatch match_that_played(Host& host, store::StoredMatch match, int tick) {
  while (match.plan.fork && tick < match.plan.fork->tick) {
    std::optional<store::StoredMatch> parent =
        store::find_match(*host.db().read(), match.plan.fork->match);
    if (!parent) throw_not_found(tr("match {}", "对局 {}", match.plan.fork->match));
    match = std::move(*parent);
  }
  return match;
}

void require_version(const store::PlannedSeat& seat) {
  if (seat.version != 0) return;
  throw Refusal(Reason::conflict,
                {"this move was not made by an uploaded version, so it cannot be stepped through",
                 "这一步不是由上传的版本走出的，不能单步执行"});
}

void require_move(const Replay& replay, StoredMove move) {
  const Position position = replay.position_at(move.tick);
  if (move.tick < replay.ticks_played() && position.snakes[move.seat].alive()) return;
  throw Refusal(Reason::conflict, tr("this snake made no move after tick {}; choose an earlier one",
                                     "这条蛇在第 {} 秒之后没有再走；请选择更早的时刻", move.tick));
}

bool may_keep_notes(const Source& source, const Rules& rules) {
  const std::string text = source.text();
  return rules.ruleset->answers.memory_bytes > 0 || text.find("open") != std::string::npos ||
         text.find("fstream") != std::string::npos;
}

}  // namespace

struct Debugging::Session {
  StoredMove move;
  std::string opener;
  debugger::Trace trace;
  Json record;  // of the game
};

Debugging::Debugging(Host& host, GameQueue& games)
    : host_(host),
      games_(games),
      openings_(120, 1s, {"moves stepped through", "单步执行不同的回合"}),
      steps_(1000, 25ms, {"steps", "单步执行"}),
      pool_(std::max<std::size_t>(games.core_count(), 2), Priority::background) {}

void Debugging::describe(const Caller& caller, StoredMove move, Done done) {
  submit(caller, move, std::move(done), [](const Session& session) {
    Json json = session.trace.summary_json();
    json.update(session.record);
    return json;
  });
}

void Debugging::step(const Caller& caller, StoredMove move, tracing::Goal goal,
                     debugger::Focus focus, Done done) {
  submit(caller, move, std::move(done), [goal, wanted = std::move(focus)](const Session& session) {
    return session.trace.step_json(goal, wanted);
  });
}

void Debugging::find(const Caller& caller, StoredMove move, debugger::Mistake mistake, Done done) {
  submit(
      caller, move, std::move(done),
      [this, account = caller.account().id, wanted = std::move(mistake)](const Session& session) {
        openings_.take(account);  // it may need a build
        const auto number = session.trace.step_of(host_.compiler(), wanted);
        return Json{{"step", number ? Json(*number) : Json()}};
      });
}

void Debugging::submit(const Caller& caller, StoredMove move, Done done,
                       std::function<Json(const Session&)> work) {
  const std::vector<store::PlannedSeat> seats = stored_match(host_, caller, move.match).plan.seats;
  if (move.seat >= seats.size()) throw_not_found(tr("seat {}", "座位 {}", move.seat));
  if (!may_look_into(caller, seats[move.seat])) {
    throw Refusal(Reason::forbidden, {"only its owner and their teachers can step through a bot",
                                      "只有程序的作者和老师可以单步执行它"});
  }
  const std::string& account = caller.account().id;
  if (pool_.load_of(account) >= kMaxWaitingSteps) {
    throw Refusal(Reason::too_often,
                  {"your earlier steps are still being run; wait for them",
                   "你之前的单步执行还没有完成，请稍候"},
                  1);
  }
  steps_.take(account);
  pool_.submit(account, [this, caller, move, reply = std::move(done), job = std::move(work)] {
    reply([&] { return job(*session_for(caller, move)); });
  });
}

Debugging::SharedSession Debugging::recall(StoredMove move) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find_if(
      sessions_, [&](const SharedSession& each) { return each->move == move; });
  if (found == sessions_.end()) return nullptr;
  sessions_.splice(sessions_.begin(), sessions_, found);
  return *found;
}

Debugging::SharedSession Debugging::session_for(const Caller& caller, StoredMove move) {
  if (SharedSession known = recall(move)) return known;
  openings_.take(caller.account().id);
  SharedSession session = open(caller, move);
  const std::lock_guard lock(mutex_);
  sessions_.push_front(session);
  int own = 0;
  sessions_.remove_if([&](const SharedSession& each) {
    return each->opener == session->opener && ++own > kMaxOwnSessions;
  });
  if (sessions_.size() > kMaxSessions) sessions_.pop_back();
  return session;
}

Debugging::SharedSession Debugging::open(const Caller& caller, StoredMove move) {
  const store::StoredMatch shown = stored_match(host_, caller, move.match);
  const Replay replay = visible_replay(host_, caller, shown);
  require_move(replay, move);
  const store::StoredMatch match = match_that_played(host_, shown, move.tick);
  const store::PlannedSeat& seat = match.plan.seats[move.seat];
  require_version(seat);
  if (!caller.may_see_private(seat.account) ||
      !store::find_version(*host_.db().read(), seat.account, seat.version))
    throw_not_found(tr("version {}", "版本 {}", seat.version));

  games_.note_activity();
  const Source source = store::source_of(*host_.db().read(), seat.account, seat.version);
  auto build = std::make_shared<const debugger::TracedBuild>(host_.compiler(), source);
  // A practice game stores a bot's notes, and most others do not.
  const bool has_notes = match.kind == store::MatchKind::game ||
                         !replay.bots[move.seat].folder.after(move.tick).empty();
  debugger::Question question =
      has_notes || !may_keep_notes(source, replay.setup.rules)
          ? debugger::question_at(replay, move.seat, move.tick)
          : debugger::question_by_replaying(replay, move.seat, move.tick, host_.sandbox(),
                                            host_.compiler().build(source));

  const std::map<int, Fault>& faults = replay.bots[move.seat].faults;
  const auto fault = faults.find(move.tick + 1);
  const bool timed_out = fault != faults.end() && fault->second.kind == FaultKind::timeout;
  const std::optional<store::Fork>& fork = match.plan.fork;
  const auto index = static_cast<std::size_t>(move.tick - replay.setup.start.tick);
  return std::make_shared<const Session>(Session{
      move,
      caller.account().id,
      {host_.sandbox(), std::move(build), std::move(question),
       timed_out ? kMaxStepsAfterTimeout : debugger::kMaxSteps},
      {{"file_name", source.name},
       {"version", seat.version},
       {"recorded",
        {{"move", move_json(replay.answers[index][move.seat])},
         {"fault", fault == faults.end() ? Json() : Json(name_of(fault->second.kind))},
         {"was_forced", fork && fork->move && fork->tick == move.tick && move.seat == 0}}}}});
}

}  // namespace snakepit::service
