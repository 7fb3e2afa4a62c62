#pragma once

#include <cstdint>

#include "core/grid.h"
#include "game/ruleset.h"

// What `zone` adds to the settings and to a position.
namespace snakepit::zone {

inline constexpr BoardSize kBoard{30, 40};

struct Options {
  int start_length = 5;
  int start_shield_ticks = 10;
  int shield_price = 20;
  int shield_ticks = 5;
  int shield_cooldown = 30;
  int shrink_ticks = 20;
  int refill_every = 3;
  int items_at_once = 5;
  int beans_base = 20;
  int beans_each = 3;
  int beans_most = 70;
  int growth_base = 2;
  int growth_each = 1;
  int growth_most = 15;
  int traps_base = 1;
  int traps_points = 150;
  int traps_most = 8;
  int chest_base = 30;
  int chest_distance = 3;
  int key_distance = 12;
  bool has_key = true;
  bool fit_input = true;

  friend bool operator==(const Options&, const Options&) = default;
};

// Its bounds are inside it.
struct Area {
  int left = 0;
  int top = 0;
  int right = kBoard.columns - 1;
  int bottom = kBoard.rows - 1;

  bool contains(Cell cell) const {
    return cell.column >= left && cell.column <= right && cell.row >= top && cell.row <= bottom;
  }

  friend bool operator==(const Area&, const Area&) = default;
};

// Those that pass the test, row by row. A film asks on every tick, and `push_back` is slow.
template <typename Test>
std::vector<Cell> cells_in(const Area& area, Test passes) {
  std::vector<Cell> cells(kBoard.count());
  auto end = cells.begin();
  for (int row = area.top; row <= area.bottom; ++row) {
    for (int column = area.left; column <= area.right; ++column) {
      if (passes(Cell(row, column))) *end++ = {row, column};
    }
  }
  cells.erase(end, cells.end());
  return cells;
}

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
  Cell cell;  // or its holder's head
  std::optional<Seat> holder;
  int ticks_left = 0;  // until its holder drops it

  friend bool operator==(const ChestKey&, const ChestKey&) = default;
};

struct State {
  // These three follow from the tick.
  Area now;
  ComingZone next;   // its next change
  ComingZone final;  // the end of this shrinking, or of the next

  Grid<std::int16_t, kBoard.rows, kBoard.columns> food_ticks;  // for how many more it can be eaten
  std::optional<Chest> chest;
  std::vector<ChestKey> keys;
  bool was_chest_opened = false;
  std::array<int, kMaxSeats> cooldowns{};
  std::array<int, kMaxSeats> best_scores{};

  bool holds_key(Seat seat) const {
    return std::ranges::count(keys, std::optional(seat), &ChestKey::holder) > 0;
  }

  friend bool operator==(const State&, const State&) = default;
};

inline const Options& options_of(const Settings& settings) {
  return settings.options.as<Options>();
}

// As const as the position.
auto& state_of(auto& position) {
  return position.state.template as<State>();
}

}  // namespace snakepit::zone
