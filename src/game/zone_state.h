#pragma once

#include <cstdint>
#include <vector>

#include "game/board.h"

// The parts of a position that only a game with a shrinking zone has.
namespace snakepit {

// Its bounds are inside it.
struct Area {
  int left = 0;
  int top = 0;
  int right = kColumns - 1;
  int bottom = kRows - 1;

  bool contains(Cell cell) const {
    return cell.column >= left && cell.column <= right && cell.row >= top && cell.row <= bottom;
  }

  friend bool operator==(const Area&, const Area&) = default;
};

// The zone that heads must be in once `tick` has been played.
struct ComingZone {
  int tick = -1;  // if none is coming, and then the area is the present one
  Area area;

  friend bool operator==(const ComingZone&, const ComingZone&) = default;
};

struct Chest {
  Cell cell;
  int worth = 0;

  friend bool operator==(const Chest&, const Chest&) = default;
};

inline constexpr std::size_t kMaxKeys = 4;

struct ChestKey {
  Cell cell;                          // or its holder's head
  std::optional<std::size_t> holder;  // a seat
  int ticks_left = 0;                 // until its holder drops it

  friend bool operator==(const ChestKey&, const ChestKey&) = default;
};

struct ZoneState {
  // These three follow from the tick.
  Area now;
  ComingZone next;   // its next change
  ComingZone final;  // the end of this shrinking, or of the next

  Board<std::int16_t> food_ticks;  // for how many more ticks it can be eaten
  std::optional<Chest> chest;
  std::vector<ChestKey> keys;
  bool was_chest_opened = false;

  // Of a cell with food: whether viewers should show that it is about to vanish.
  bool is_spoiling(Cell cell) const {
    constexpr int kTicksOfWarning = 10;
    return food_ticks[cell] <= kTicksOfWarning;
  }

  friend bool operator==(const ZoneState&, const ZoneState&) = default;
};

}  // namespace snakepit
