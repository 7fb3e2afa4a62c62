#pragma once

#include "service/games/game_queue.h"
#include "store/stage/finals.h"

namespace snakepit::service {

// Computes in the background the games that a final lacks, in the order of their showing.
// `on_change` is called after each is stored, and after a failure.
void run_final(Host& host, GameQueue& games, store::FinalId id, std::function<void()> on_change);

}  // namespace snakepit::service
