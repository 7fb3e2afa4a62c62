#pragma once

#include <cstdint>

#include "core/grid.h"
#include "game/safe_zone.h"

// What `zone` adds to the settings and to a position.
namespace snakepit::zone {

inline constexpr BoardSize kBoard = kZoneBoard;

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

inline constexpr std::size_t kMaxKeys = 4;

// Its zone is the one that heads had to be in on the tick just played.
struct State : ZoneScene {
  Grid<std::int16_t, kBoard.rows, kBoard.columns> food_ticks;  // for how many more it can be eaten
  bool was_chest_opened = false;
  std::array<int, kMaxSeats> cooldowns{};
  std::array<int, kMaxSeats> best_scores{};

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
