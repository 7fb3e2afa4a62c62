#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// Looks for mistakes in a student's versions.
class Checks {
 public:
  Checks(Host& host, GameQueue& games);

 private:
  [[maybe_unused]] Host& host_;
  [[maybe_unused]] GameQueue& games_;
};

}  // namespace snakepit::service
