#pragma once

#include "rating/game_result.h"
#include "store/plan.h"

namespace snakepit::service {

// The first `most` games that a player had, with how it did in each.
Json games_json(PlayerIndex player, std::span<const GameResult> games,
                std::span<const store::MatchId> matches, std::size_t most = SIZE_MAX);

}  // namespace snakepit::service
