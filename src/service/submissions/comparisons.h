#pragma once

#include <cstdint>

#include "service/common/rate_limit.h"
#include "service/games/game_queue.h"

namespace snakepit::service {

// Whether one version of a bot is better than another.
class Comparisons {
 public:
  // Takes up those that the last run left unfinished.
  Comparisons(Host& host, GameQueue& games);

  std::int64_t start(const Caller& caller, const JsonField& body, const RulesetName& ruleset);
  void stop(const Caller& caller, std::int64_t id);
  Json describe(const Caller& caller, std::int64_t id) const;
  // Null if the caller has had none.
  Json latest(const Caller& caller) const;

 private:
  Host& host_;
  GameQueue& games_;
  RateLimit starts_{30, std::chrono::seconds(60), {"comparisons", "比较"}};
};

}  // namespace snakepit::service
