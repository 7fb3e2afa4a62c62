#pragma once

#include <cstdint>

#include "service/common/rate_limit.h"
#include "service/games/game_queue.h"

namespace snakepit::service {

// Positions that a student keeps as tests.
class KeptPositions {
 public:
  KeptPositions(Host& host, GameQueue& games) : host_(host), games_(games) {}

  // With the answers of that version, or else of the active one. Those that are missing are asked
  // for.
  Json list(const Caller& caller, const RulesetName& name, std::optional<std::int64_t> asked);
  std::int64_t keep(const Caller& caller, const JsonField& body);
  void change(const Caller& caller, std::int64_t id, const JsonField& body);
  // A web bot can change and stay the same version.
  void ask_again(const Caller& caller, const JsonField& body);
  void drop(const Caller& caller, std::int64_t id);

 private:
  Host& host_;
  GameQueue& games_;
  RateLimit retests_{20, std::chrono::seconds(5), {"tests", "测试"}};
};

}  // namespace snakepit::service
