#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// Plays the tournaments that the database has as running, one at a time and on all cores.
void run_tournaments(Host& host, GameQueue& games);

}  // namespace snakepit::service
