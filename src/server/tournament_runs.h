#pragma once

#include "server/games.h"

namespace snakepit::server {

// Plays the tournaments that the database has as running, one at a time and on all cores.
void run_tournaments(Facilities& facilities, Games& games);

}  // namespace snakepit::server
