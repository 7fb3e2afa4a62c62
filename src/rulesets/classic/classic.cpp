#include "rulesets/classic/classic.h"

#include <algorithm>

#include "core/error.h"
#include "game/places.h"
#include "game/stages.h"
#include "rulesets/classic/food.h"
#include "rulesets/classic/grid_wire.h"

namespace snakepit::classic {
namespace {

constexpr int kMaxDroppedWorth = 10;

constexpr Settings kDefaults{
    .ticks = 240,
    .start_length = 12,
    .start_shields = 1,
    .food_count = 100,
    .refill_every = 20,
    .food_narrows = true,
    .bean1_weight = 3,
    .bean2_weight = 2,
    .bean3_weight = 2,
    .bean5_weight = 1,
    .growth_weight = 1,
    .shield_weight = 1,
    .faults_allowed = 0,
    .move_ms = 100,
    .memory_mb = 256,
};

constexpr auto kSettings = std::to_array<Setting>({
    {"ticks", &Settings::ticks, 1, kMaxTicks, "the length of a game"},
    {"start_length", &Settings::start_length, 1, kMaxStartLength, "cells at the start"},
    {"start_shields", &Settings::start_shields, 0, 1000, "shields in stock at the start"},
    {"food_count", &Settings::food_count, 0, kAllCells.size(), "items that a refill tops up to"},
    {"refill_every", &Settings::refill_every, 1, kMaxTicks, "ticks between refills"},
    {"food_narrows", &Settings::food_narrows, 0, 1, "late food falls near the centre"},
    {"food.bean1", &Settings::bean1_weight, 0, kMaxWeight, "weight of beans worth 1"},
    {"food.bean2", &Settings::bean2_weight, 0, kMaxWeight, "weight of beans worth 2"},
    {"food.bean3", &Settings::bean3_weight, 0, kMaxWeight, "weight of beans worth 3"},
    {"food.bean5", &Settings::bean5_weight, 0, kMaxWeight, "weight of beans worth 5"},
    {"food.growth", &Settings::growth_weight, 0, kMaxWeight, "weight of growth beans"},
    {"food.shield", &Settings::shield_weight, 0, kMaxWeight, "weight of shields"},
    {"faults_allowed", &Settings::faults_allowed, 0, kMaxTicks, "faults that a snake survives"},
    {"move_ms", &Settings::move_ms, 1, 60'000, "CPU time for a move, in milliseconds"},
    {"memory_mb", &Settings::memory_mb, 8, 16'384, "a bot's memory, in megabytes"},
});

void set_up(Position& position, const Settings& settings) {
  deal_places(position, settings.start_length);
  for (Snake& snake : position.snakes) snake.shields = settings.start_shields;
  top_up_food(position, settings);
}

// A head's number has one digit for its shield.
void fit(Position& position, const Settings& /*settings*/) {
  const auto is_too_well_shielded = [](const Snake& snake) {
    return snake.shield_ticks > 9 || snake.cooldown > 0;
  };
  if (position.zone || std::ranges::count(position.food, Food::trap) > 0 ||
      std::ranges::any_of(position.snakes, is_too_well_shielded)) {
    throw InputError(
        "the ruleset classic has no zone, trap, chest, cooldown or shield_ticks past 9; is this a "
        "position for --rules zone?");
  }
  for (Snake& snake : position.snakes) snake.best_score = 0;  // neither used nor saved here
}

void raise_shields(Tick& tick) {
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (snake.alive() && tick.answers[seat] == Move::shield && snake.shields > 0) {
      --snake.shields;
      snake.shield_ticks = kShieldTicks;
      tick.stands_still[seat] = true;
    }
  }
}

void judge_collisions(Tick& tick) {
  stages::judge_collisions(tick, nullptr);
}

void drop_beans(Tick& tick) {
  stages::drop_beans(tick, kMaxDroppedWorth);
}

constexpr auto kStages = std::to_array<Stage>({
    stages::remove_faulted,
    raise_shields,
    stages::move_snakes,
    judge_collisions,
    eat,
    stages::count_down_shields,
    drop_beans,
    refill_when_due,
});

}  // namespace

constexpr Ruleset kRuleset{
    .name = "classic",
    .max_snakes = 25,
    .defaults = kDefaults,
    .settings = kSettings,
    .check_settings = check_weights,
    .set_up = set_up,
    .fit = fit,
    .stages = kStages,
    .causes = 4,
    .make_wire = make_grid_wire,
    .read_input = read_grid,
    .clock_factor = 10,
    .memory_bytes = 0,
    .starter = "demo.c",
    .examples = {"forager.c", "demo.c", "rand.c"},
    .marks = {"1200", "[30][40]", "-10000"},
    .least_marks = 1,
};

}  // namespace snakepit::classic
