#pragma once

#include "game/bots/view.h"
#include "game/ruleset.h"

// What the files of `classic` share.
namespace snakepit::classic {

inline constexpr BoardSize kBoard{30, 40};
inline constexpr int kShieldTicks = 3;

struct Options {
  int start_length = 12;
  int start_shields = 1;
  int food_count = 100;
  int refill_every = 20;
  bool food_narrows = true;
  double bean1_weight = 3;
  double bean2_weight = 2;
  double bean3_weight = 2;
  double bean5_weight = 1;
  double growth_weight = 1;
  double shield_weight = 1;

  friend bool operator==(const Options&, const Options&) = default;
};

inline const Options& options_of(const Settings& settings) {
  return settings.options.as<Options>();
}

// food.cpp
void check_weights(const Settings& settings);
void top_up_food(Position& position, const Options& options);
void eat(Tick& tick);
void refill_when_due(Tick& tick);

// grid_wire.cpp: 1200 numbers in, one number out.
std::unique_ptr<Wire> make_grid_wire(std::span<const SnakeId> ids, const Settings& settings);
View read_grid(std::string_view input, SnakeId reader, const Settings& settings);

extern const std::array<Example, 3> kExamples;

}  // namespace snakepit::classic
