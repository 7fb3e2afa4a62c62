#pragma once

#include "match/match.h"

namespace snakepit {

// All that decides a match but the bots' answers. It is played in this process or by a worker.
struct Job {
  Replay past;  // what has been played already, with the entrants' names
  std::vector<Entrant> entrants;
  Logs logs = Logs::drop;
  std::vector<std::size_t> log_bytes{};  // by seat; empty for the usual limit
  TickRecord first_answers{};            // take the place of those seats' next answers and faults

  // From the start, and without logs.
  static Job whole(MatchSetup setup, std::vector<Entrant> entrants);
};

// Plays a job to its end, wherever that may be.
using PlayJob = std::function<Replay(const Job&)>;

// On the calling thread. `sandbox` may be null if all are house bots.
PlayJob play_here(const Sandbox* sandbox);
// The same, in turns with the others that use these cores.
PlayJob play_here(const Sandbox* sandbox, Cores& cores);

// A job with its bots seated here. It refers to the job.
class JobMatch {
 public:
  JobMatch(const Job& job, const Sandbox* sandbox);

  Match& match() { return match_; }
  // As `Match::ask`, with the job's first answers put in.
  TickRecord ask();
  // Plays what is left. `goes_on` is asked before each tick, and may wait for a core, throw to
  // abandon the match, or say no to cut it short.
  Replay finish(const std::function<bool()>& goes_on = [] { return true; });

 private:
  const Job& job_;
  Match match_;
};

}  // namespace snakepit
