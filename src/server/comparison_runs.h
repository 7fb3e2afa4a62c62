#pragma once

#include "server/games.h"

namespace snakepit::server {

inline constexpr std::size_t kMostComparedPairs = 400;

// Plays the account's comparison, if the database has one as running.
void run_comparison(Facilities& facilities, Games& games, const std::string& account);

}  // namespace snakepit::server
