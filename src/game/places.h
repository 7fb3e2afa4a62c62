#pragma once

#include "game/position.h"

namespace snakepit {

inline constexpr int kMaxStartLength = 30;  // on 40 columns

// Gives each snake a body and a heading. The places are symmetric about the board's centre, each
// has a clear run ahead, all heads are on one colour of the checkerboard, and the seed deals them.
// The board needs even sides, a row for each snake, and four columns for three cells of `length`.
void deal_places(Position& position, int length);

}  // namespace snakepit
