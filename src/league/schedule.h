#pragma once

#include <cstdint>

#include "rating/game_result.h"

namespace snakepit {

struct Table {
  std::uint64_t seed = 0;
  std::vector<PlayerIndex> players;  // by seat
};

// Gives each player exactly `games` games, at tables of at most `seats` that differ in size by one
// at most. The games come in rounds, in which each player has one game and all have the same seed;
// where tables do not divide a round, one table belongs to two. Each player meets the others, and
// takes the seats, about equally often. Needs two players and two seats. At tables of two an odd
// total leaves one table of three.
std::vector<Table> make_schedule(std::size_t players, std::size_t games, std::size_t seats,
                                 std::uint64_t seed);

}  // namespace snakepit
