#pragma once

#include <cstdint>
#include <list>

#include "debugger/trace.h"
#include "service/common/rate_limit.h"
#include "service/games/game_queue.h"

namespace snakepit::service {

// What a seat answered to the position after `tick`.
struct StoredMove {
  store::MatchId match = 0;
  Seat seat = 0;
  int tick = 0;

  friend bool operator==(const StoredMove&, const StoredMove&) = default;
};

// Steps through one move of a bot, for those who may see its source. The work has threads of its
// own, and each account has one at a time.
class Debugging {
 public:
  // It is called on one of those threads. Its argument gives the answer, or throws.
  using Done = std::function<void(const std::function<Json()>&)>;

  Debugging(Host& host, GameQueue& games);

  // The source, how often each line runs, and whether the move comes out as it did.
  void describe(const Caller& caller, StoredMove move, Done done);
  void step(const Caller& caller, StoredMove move, tracing::Goal goal, debugger::Focus focus,
            Done done);
  // The step on which a mistake that the check has found is made.
  void find(const Caller& caller, StoredMove move, debugger::Mistake mistake, Done done);

 private:
  struct Session;
  using SharedSession = std::shared_ptr<const Session>;

  void submit(const Caller& caller, StoredMove move, Done done,
              std::function<Json(const Session&)> work);
  SharedSession session_for(const Caller& caller, StoredMove move);
  SharedSession open(const Caller& caller, StoredMove move);
  SharedSession recall(StoredMove move);

  Host& host_;
  GameQueue& games_;
  RateLimit openings_;
  RateLimit steps_;
  std::mutex mutex_;
  std::list<SharedSession> sessions_;  // the latest to be used first
  FairPool pool_;                      // last, so that its threads end first
};

}  // namespace snakepit::service
