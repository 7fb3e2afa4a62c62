#pragma once

#include "server/games.h"

namespace snakepit::server {

// In the background, asks a version for its move in each kept position that it has not answered.
void test_kept_positions(Facilities& facilities, Games& games, const std::string& account,
                         const std::string& ruleset, int version);

}  // namespace snakepit::server
