#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// Steps through one move of a bot.
class Debugging {
 public:
  Debugging(Host& host, GameQueue& games);

 private:
  [[maybe_unused]] Host& host_;
  [[maybe_unused]] GameQueue& games_;
};

}  // namespace snakepit::service
