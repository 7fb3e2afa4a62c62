#include "server/planned_match.h"

#include <nlohmann/json.hpp>

#include "arena/position_json.h"
#include "match/replay_file.h"
#include "store/matches.h"

namespace snakepit::server {
namespace {

// An opponent's owner seldom reads it, and a table of 25 would otherwise store 50 MB a game.
constexpr std::size_t kOpponentLogBytes = 64 * kKilobyte;

// Empty past the end of the replay.
TickRecord answers_after(const Replay& replay, int tick) {
  TickRecord record;
  if (tick == replay.ticks_played()) return record;
  for (const std::optional<Move> answer : replay.answers[static_cast<std::size_t>(tick)]) {
    const std::map<int, Fault>& faults = replay.bots[record.size()].faults;
    SeatRecord& seat = record.emplace_back().emplace();
    seat.answer = answer;
    if (faults.contains(tick + 1)) seat.fault = faults.at(tick + 1);
  }
  return record;
}

}  // namespace

std::vector<Entrant> entrants_of(Facilities& facilities, const store::Plan& plan) {
  std::vector<Entrant> entrants;
  for (const store::PlannedSeat& seat : plan.seats) {
    if (!seat.house.empty()) {
      entrants.push_back({"@" + seat.house, seat.id, &house_bot(seat.house)});
    } else if (seat.is_by_hand()) {
      entrants.push_back({seat.account, seat.id, ByHand{}});
    } else {
      const bool is_own = seat.account == plan.seats[0].account;
      entrants.push_back(facilities.entrant_of(seat.account, seat.version, seat.id));
      entrants.back().name =
          is_own ? fmt::format("{} v{}", seat.account, seat.version) : seat.account;
    }
  }
  return entrants;
}

PlannedMatch::PlannedMatch(Facilities& facilities, const store::Plan& plan)
    : plan_(plan), entrants_(entrants_of(facilities, plan)), match_(seat_players(facilities)) {
  for (Seat seat = 0; seat < plan.seats.size(); ++seat) {
    if (plan.seats[seat].account != plan.seats[0].account)
      match_.limit_log(seat, kOpponentLogBytes);
  }
}

Match PlannedMatch::seat_players(Facilities& facilities) {
  const std::vector<SnakeId> ids = ids_of(entrants_);
  Replay past = Replay::unplayed(MatchSetup::fresh(plan_.rules, ids, plan_.seed));
  if (plan_.fork) {
    const Replay parent =
        decode_replay(store::replay_bytes(*facilities.db().read(), plan_.fork->match));
    past = parent.until(plan_.fork->tick);
    past.setup.last_tick = plan_.rules.settings.ticks;
    first_answers_ = answers_after(parent, plan_.fork->tick);
  }
  past.setup.focus = plan_.play_out ? std::nullopt : std::optional<Seat>(0);
  for (Seat seat = 0; seat < ids.size(); ++seat) past.bots[seat].name = entrants_[seat].name;
  return {std::move(past),
          make_players(entrants_, plan_.rules, &facilities.sandbox(), RunnerKind::rewind)};
}

TickRecord PlannedMatch::ask() {
  const bool forks_now = plan_.fork && plan_.fork->tick == match_.position().tick;
  TickRecord record = match_.ask();
  if (!forks_now) return record;
  // Even a random opponent answers as it did, or "left was free" might not hold.
  for (Seat seat = 1; seat < first_answers_.size(); ++seat) {
    if (!record[seat]) continue;
    record[seat]->answer = first_answers_[seat]->answer;
    record[seat]->fault = first_answers_[seat]->fault;
  }
  if (record[0] && plan_.fork->move) answer_for(*record[0], *plan_.fork->move);
  return record;
}

bool PlannedMatch::awaits_hand(const TickRecord& record) const {
  return plan_.seats[0].is_by_hand() && record[0] && !record[0]->answer;
}

void answer_for(SeatRecord& record, Move move) {
  record.answer = move;
  record.fault.reset();
}

void save_match(const store::Connection& db, store::MatchId id, const Replay& replay,
                std::string_view encoded) {
  const Position last = replay.play_back();
  const Json summary{{"ticks", last.tick},
                     {"rank", rank_of(last, 0)},
                     {"score", last.snakes[0].score},
                     {"death", death_json(last, 0)}};
  store::finish_match(db, id, json_text(summary), encoded);
}

}  // namespace snakepit::server
