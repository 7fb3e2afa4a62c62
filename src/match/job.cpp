#include "match/job.h"

namespace snakepit {
namespace {

Match seat_entrants(const Job& job, const Sandbox* sandbox) {
  const MatchSetup& setup = job.past.setup;
  if (job.logs == Logs::keep)
    return {job.past, make_players(job.entrants, setup.rules, sandbox, RunnerKind::rewind)};
  assert(job.past.answers.empty());  // without their folders, bots could not play on
  return {setup, job.entrants, sandbox, RunnerKind::rewind, Logs::drop};
}

}  // namespace

Job Job::whole(MatchSetup setup, std::vector<Entrant> entrants) {
  Job job{Replay::unplayed(std::move(setup)), std::move(entrants)};
  for (Seat seat = 0; seat < job.entrants.size(); ++seat)
    job.past.bots[seat].name = job.entrants[seat].name;
  return job;
}

PlayJob play_here(const Sandbox* sandbox) {
  return [sandbox](const Job& job) { return JobMatch(job, sandbox).finish(); };
}

PlayJob play_here(const Sandbox* sandbox, Cores& cores) {
  return [sandbox, &cores](const Job& job) {
    Cores::Lease core(cores);
    JobMatch seated(job, sandbox);
    seated.match().play_on(core);
    return seated.finish();
  };
}

JobMatch::JobMatch(const Job& job, const Sandbox* sandbox)
    : job_(job), match_(seat_entrants(job, sandbox)) {
  for (Seat seat = 0; seat < job.log_bytes.size(); ++seat)
    match_.limit_log(seat, job.log_bytes[seat]);
}

TickRecord JobMatch::ask() {
  TickRecord record = match_.ask();
  if (match_.position().tick != job_.past.ticks_played()) return record;
  for (Seat seat = 0; seat < job_.first_answers.size(); ++seat) {
    const std::optional<SeatRecord>& given = job_.first_answers[seat];
    if (!record[seat] || !given) continue;
    record[seat]->answer = given->answer;
    record[seat]->fault = given->fault;
  }
  return record;
}

Replay JobMatch::finish(const std::function<bool()>& goes_on) {
  while (!match_.is_over() && goes_on()) match_.apply(ask());
  if (!match_.is_over()) match_.cut_short();
  return match_.finish();
}

}  // namespace snakepit
