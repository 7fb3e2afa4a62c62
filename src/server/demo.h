#pragma once

#include "server/games.h"

namespace snakepit::server {

// The game of the example bots that a visitor sees. It is played once for each start, and not
// stored.
std::shared_ptr<LiveGame> start_demo(Facilities& facilities, Games& games);

}  // namespace snakepit::server
