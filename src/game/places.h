#pragma once

#include "game/position.h"

namespace snakepit {

inline constexpr std::size_t kMaxPlaces = 30;
inline constexpr int kMaxStartLength = 30;

// Gives each snake a body and a heading. The places are symmetric about the board's centre, each
// has a clear run ahead, all heads are on one colour of the checkerboard, and the seed deals them.
void deal_places(Position& position, int length);

}  // namespace snakepit
