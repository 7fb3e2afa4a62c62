#include "service/games/match_access.h"

#include <algorithm>

#include "replay/replay_file.h"
#include "service/games/planned_match.h"
#include "store/deadlines.h"
#include "store/term/markings.h"
#include "store/term/milestone_games.h"

namespace snakepit::service {
namespace {

bool is_rated(const store::StoredMatch& match) {
  return match.kind == store::MatchKind::ladder || match.kind == store::MatchKind::tournament ||
         match.kind == store::MatchKind::marking;
}

}  // namespace

store::StoredMatch stored_match(Host& host, const Caller& caller, store::MatchId id) {
  caller.account();  // any will do
  const auto db = host.db().read();
  std::optional<store::StoredMatch> match = store::find_match(*db, id);
  const bool is_held_back =
      match && match->kind == store::MatchKind::marking && !caller.looks_after(match->owner) &&
      !(caller.may_see_private(match->owner) &&
        shows_marking_games(*db, store::assignment_of_match(*db, id), caller));
  if (!match || is_held_back) throw_not_found(tr("match {}", "对局 {}", id));
  return std::move(*match);
}

bool shows_marking_games(const store::Connection& db, std::int64_t id, const Caller& student) {
  const Assignment assignment = stored_assignment(db, id);
  return store::publication_of(db, id) &&
         assignment.late.closes(store::deadline_of(db, student.account().id, assignment)) <
             student.received;
}

bool may_look_into(const Caller& caller, const store::PlannedSeat& seat) {
  return seat.house.empty() ? caller.may_see_private(seat.account) : !seat.is_veteran();
}

void require_control(const Caller& caller, const store::StoredMatch& match) {
  if (is_rated(match)) {
    throw Refusal(
        Reason::forbidden,
        {"a rated game can only be watched; keep a position from it to try your bot there",
         "计分的对局只能观看；可以保存其中的局面来测试你的程序"});
  }
  if (caller.may_see_private(match.owner)) return;
  throw Refusal(Reason::forbidden, {"this is someone else's game", "这是别人的对局"});
}

Replay visible_replay(Host& host, const Caller& caller, const store::StoredMatch& match) {
  if (match.state == store::MatchState::failed) {
    throw Refusal(Reason::conflict, tr("match {} failed, and has no replay: {}",
                                       "对局 {} 没能进行，没有回放：{}", match.id, match.outcome));
  }
  if (match.state == store::MatchState::queued) {
    throw Refusal(Reason::conflict, tr("match {} has not ended; wait for it, or stop it",
                                       "对局 {} 还没有结束；请等待，或停止它", match.id));
  }
  const std::optional<std::string> bytes = store::replay_bytes(*host.db().read(), match.id);
  if (!bytes) {
    throw Refusal(
        Reason::gone,
        tr("the replay of match {} was removed to make room for newer practice "
           "games; download those that you want to keep",
           "为了给新的练习对局腾出空间，对局 {} 的回放已被清理；想保留的回放请及时下载", match.id));
  }
  Replay replay = decode_replay(*bytes);
  // The replays of earlier releases do not say these things themselves.
  const bool is_practice = match.kind == store::MatchKind::game;
  if (match.plan.fork) credit_forks(*host.db().read(), match.plan, replay.bots[0]);
  if (is_practice && replay.setup.last_tick < match.plan.rules.settings.ticks)
    replay.setup.is_cut_short = true;
  for (Seat seat = 0; seat < replay.bots.size(); ++seat) {
    if (is_rated(match) || match.kind == store::MatchKind::comparison)
      replay.bots[seat].is_log_dropped = replay.bots[seat].logs.empty();
    if (!may_look_into(caller, match.plan.seats[seat])) replay.bots[seat].forget_private();
  }
  return replay;
}

Position position_in(const Replay& replay, const JsonField& body) {
  return replay.position_at(body["tick"].integer(0, replay.ticks_played()));
}

}  // namespace snakepit::service
