#pragma once

#include "service/games/game_queue.h"

namespace snakepit::service {

inline constexpr std::size_t kMostComparedPairs = 400;

// Plays the account's comparison, if the database has one as running.
void run_comparison(Host& host, GameQueue& games, const std::string& account);

}  // namespace snakepit::service
