#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// The example game that a visitor sees, one for each ruleset.
class Demos {
 public:
  Demos(Host& host, GameQueue& games) : host_(host), games_(games) {}

  // It is played when it is first asked for.
  std::shared_ptr<LiveGame> of(const Ruleset& ruleset);

 private:
  Host& host_;
  GameQueue& games_;
  std::mutex mutex_;
  std::map<const Ruleset*, std::shared_ptr<LiveGame>> demos_;
};

}  // namespace snakepit::service
