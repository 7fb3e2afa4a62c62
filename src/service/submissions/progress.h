#pragma once

#include "service/games/game_queue.h"

// How an account's active version does at an assignment's milestones, in a few games on open seeds.
namespace snakepit::service {

// With "is_pending" while those games are still to be played.
Json progress_json(const store::Connection& db, const std::string& account,
                   const Assignment& assignment);

// Plays them in the background, unless they have been.
void test_progress(Host& host, GameQueue& games, const std::string& account,
                   const Assignment& assignment);

}  // namespace snakepit::service
