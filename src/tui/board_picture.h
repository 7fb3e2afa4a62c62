#pragma once

#include "game/position.h"
#include "tui/screen.h"

namespace snakepit {

struct Extent {
  int rows;
  int columns;
};

Colour colour_of(Seat seat, Seat chosen);
char letter_of(Seat seat);

// Draws the board, framed, from row `top` and as large as fits in `room`. Where not all of it fits,
// it follows the `chosen` snake. Returns the extent that it took.
Extent draw_board(Screen& screen, int top, Extent room, const Position& position, Seat chosen);

}  // namespace snakepit
