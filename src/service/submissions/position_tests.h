#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// In the background, asks a version for its move in each kept position that it has not answered.
void test_kept_positions(Host& host, GameQueue& games, const std::string& account,
                         const std::string& ruleset, int version);

}  // namespace snakepit::service
