#pragma once

#include "match/job.h"
#include "service/common/host.h"
#include "store/plan.h"

namespace snakepit::service {

// With their programs built.
std::vector<Entrant> entrants_of(Host& host, const store::Plan& plan);

// From its start, or from the tick at which it forks.
Job job_of(Host& host, const store::Plan& plan);

// Notes who played the first seat before each fork that led to this plan, and each forced move.
void credit_forks(const store::Connection& db, const store::Plan& plan, BotNotes& notes);

void answer_for(SeatRecord& record, Move move);

// A finished match as the database takes it. Packing is slow, so do it before the transaction.
class PackedMatch {
 public:
  explicit PackedMatch(const Replay& replay);

  void save(const store::Connection& db, store::MatchId id) const;

 private:
  std::string summary_;  // for the list of games
  std::string replay_;
};

}  // namespace snakepit::service
