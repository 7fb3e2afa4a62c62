#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// Questions about a student's bot that take many games to answer.
class Studies {
 public:
  Studies(Host& host, GameQueue& games);

 private:
  [[maybe_unused]] Host& host_;
  [[maybe_unused]] GameQueue& games_;
};

}  // namespace snakepit::service
