#pragma once

#include "match/match.h"
#include "server/facilities.h"
#include "store/plan.h"

namespace snakepit::server {

// With their programs built.
std::vector<Entrant> entrants_of(Facilities& facilities, const store::Plan& plan);

// A plan with its bots seated, at its start or at the tick from which it forks.
class PlannedMatch {
 public:
  PlannedMatch(Facilities& facilities, const store::Plan& plan);

  Match& match() { return match_; }
  // As `Match::ask`, with what the fork has decided put in.
  TickRecord ask();
  // Whether the first seat's part of `record` is still for a person to fill in.
  bool awaits_hand(const TickRecord& record) const;

 private:
  Match seat_players(Facilities& facilities);

  store::Plan plan_;
  std::vector<Entrant> entrants_;
  TickRecord first_answers_;  // what the others answered in the match that this forks
  Match match_;
};

void answer_for(SeatRecord& record, Move move);

// Stores a finished match, with a summary for the list of games.
void save_match(const store::Connection& db, store::MatchId id, const Replay& replay,
                std::string_view encoded);

}  // namespace snakepit::server
