#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

// Works through the markings that the database has as running, in turn with the tournaments.
void run_markings(Host& host, GameQueue& games);

}  // namespace snakepit::service
