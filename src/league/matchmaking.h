#pragma once

#include <cstdint>

#include "league/schedule.h"
#include "rating/standings.h"

namespace snakepit {

// A bot has its place on the ladder after this many games, and then plays only as an opponent.
inline constexpr int kLadderGames = 100;

// The ladder's next few games. Each is led by the bot whose rating is least certain, or of equals
// by the newest, and filled by lot, the less certain the likelier. `newness` is by player. Empty
// once all have their games.
std::vector<Table> next_ladder_tables(std::span<const Standing> standings,
                                      std::span<const std::int64_t> newness, std::size_t count,
                                      std::size_t seats, Random& random);

}  // namespace snakepit
