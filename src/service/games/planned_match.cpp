#include "service/games/planned_match.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "match/dialect_probe.h"
#include "replay/replay_file.h"
#include "store/matches.h"
#include "store/term/veterans.h"

namespace snakepit::service {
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

Entrant veteran_entrant(Host& host, const Rules& rules, const store::PlannedSeat& seat) try {
  const Source source =
      store::find_veteran(*host.db().read(), rules.ruleset->name, seat.house).value().source;
  Entrant bot = Entrant::built(host.compiler(), source, seat.id);
  fit_dialect(bot, *rules.ruleset, host.compiler());
  bot.name = "@" + seat.house;
  return bot;
} catch (const InputError&) {  // the compiler's words would quote its source
  throw NoLongerCompiles(fmt::format("@{} no longer compiles here", seat.house));
}

std::string own_name(const store::PlannedSeat& seat) {
  return seat.is_by_hand() ? seat.account : fmt::format("{} v{}", seat.account, seat.version);
}

void go_on_from(Host& host, const store::Plan& plan, Job& job) {
  const std::optional<std::string> bytes = store::replay_bytes(*host.db().read(), plan.fork->match);
  if (!bytes) throw std::runtime_error("the replay of the game that this forks has been pruned");
  const Replay parent = decode_replay(*bytes);
  job.past = parent.until(plan.fork->tick);
  job.past.setup.last_tick = plan.rules.settings.ticks;
  job.past.setup.is_cut_short = false;
  credit_forks(*host.db().read(), plan, job.past.bots[0]);
  // Even a random opponent answers as it did, or "left was free" might not hold.
  job.first_answers = answers_after(parent, plan.fork->tick);
  job.first_answers.resize(plan.seats.size());
  job.first_answers[0].reset();
  if (plan.fork->move) answer_for(job.first_answers[0].emplace(), *plan.fork->move);
}

}  // namespace

std::vector<Entrant> entrants_of(Host& host, const store::Plan& plan) {
  std::vector<Entrant> entrants;
  for (const store::PlannedSeat& seat : plan.seats) {
    if (seat.is_veteran()) {
      entrants.push_back(veteran_entrant(host, plan.rules, seat));
    } else if (!seat.house.empty()) {
      entrants.push_back({"@" + seat.house, seat.id, &plan.rules.ruleset->house_bot(seat.house)});
    } else if (seat.is_by_hand()) {
      entrants.push_back({seat.account, seat.id, ByHand{}});
    } else {
      const bool is_own = seat.account == plan.seats[0].account;
      entrants.push_back(host.entrant_of(seat.account, seat.version, seat.id));
      entrants.back().name = is_own ? own_name(seat) : seat.account;
    }
  }
  return entrants;
}

Job job_of(Host& host, const store::Plan& plan) {
  std::vector<Entrant> entrants = entrants_of(host, plan);
  Job job{Replay::unplayed(MatchSetup::fresh(plan.rules, ids_of(entrants), plan.seed)),
          std::move(entrants), Logs::keep};
  if (plan.fork) go_on_from(host, plan, job);
  job.past.setup.focus = plan.play_out ? std::nullopt : std::optional<Seat>(0);
  for (Seat seat = 0; seat < plan.seats.size(); ++seat) {
    job.past.bots[seat].name = job.entrants[seat].name;
    const bool is_own = plan.seats[seat].account == plan.seats[0].account;
    job.log_bytes.push_back(is_own ? kMaxLogBytesInMatch : kOpponentLogBytes);
  }
  return job;
}

void credit_forks(const store::Connection& db, const store::Plan& plan, BotNotes& notes) {
  notes.earlier_names.clear();
  notes.forced_ticks.clear();
  std::string heir = own_name(plan.seats[0]);
  int kept_ticks = INT32_MAX;  // of the match whose fork is at hand
  for (std::optional<store::Fork> fork = plan.fork; fork;) {
    const std::optional<store::StoredMatch> parent = store::find_match(db, fork->match);
    if (fork->tick < kept_ticks) {
      kept_ticks = fork->tick;
      if (fork->move) notes.forced_ticks.insert(fork->tick + 1);
    }
    if (!parent || kept_ticks == 0) return;
    // A parent that itself began no earlier than this played none of the ticks that were kept.
    const bool has_played = !parent->plan.fork || parent->plan.fork->tick < kept_ticks;
    const std::string name = own_name(parent->plan.seats[0]);
    if (has_played && std::exchange(heir, name) != name) notes.earlier_names[kept_ticks] = name;
    fork = parent->plan.fork;
  }
}

void answer_for(SeatRecord& record, Move move) {
  record.answer = move;
  record.fault.reset();
}

PackedMatch::PackedMatch(const Replay& replay) : replay_(encode_replay(replay)) {
  const Position last = replay.play_back();
  const Json summary{{"ticks", last.tick},
                     {"is_decided", replay.is_decided()},
                     {"rank", rank_of(last, 0)},
                     {"score", last.snakes[0].score},
                     {"death", death_json(last, 0)}};
  summary_ = json_text(summary);
}

void PackedMatch::save(const store::Connection& db, store::MatchId id) const {
  store::finish_match(db, id, summary_, replay_);
}

}  // namespace snakepit::service
