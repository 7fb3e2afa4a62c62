#pragma once

#include <cstdint>

#include "core/grid.h"
#include "game/position.h"

namespace snakepit {

// What a feeding bot can tell from its input, whatever the format.
struct View {
  // It fits any board. Searches take an eighth longer with a `Board`, whose width is no constant.
  template <typename Value>
  using Map = Grid<Value, kMaxBoardSide, kMaxBoardSide>;

  explicit View(BoardSize size) : board(size) {}

  struct Head {
    Cell cell;
    Heading heading = Heading::right;
    int shield_ticks = 0;
    int length = 1;  // as far as it shows
  };

  BoardSize board;
  std::optional<Head> self;  // none if the input does not show it
  bool can_shield = false;
  int shield_lasts = 0;  // ticks, with the one on which it is raised
  int shield_price = 0;  // in points
  std::vector<Head> rivals;
  Map<bool> own;
  Map<bool> deadly;          // kills an unshielded head
  Map<std::int16_t> clears;  // the tick from now on which a deadly cell should be free again
  Map<bool> fatal;           // kills any head
  Map<std::int16_t> closes;  // the tick from now from which a cell is deadly for good; 0 for never
  Map<Food> food;
  Map<std::int16_t> spoils;  // the tick from now on which food is gone; 0 for never

  bool is_closed(Cell cell, int tick) const {
    return fatal[cell] || (closes[cell] != 0 && closes[cell] <= tick);
  }
  bool is_spoilt(Cell cell, int tick) const { return spoils[cell] != 0 && spoils[cell] <= tick; }
};

}  // namespace snakepit
