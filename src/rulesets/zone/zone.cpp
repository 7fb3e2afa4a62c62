#include "rulesets/zone/zone.h"

#include <algorithm>

#include "core/error.h"
#include "game/places.h"
#include "game/stages.h"
#include "rulesets/zone/chests.h"
#include "rulesets/zone/list_wire.h"
#include "rulesets/zone/perishables.h"
#include "rulesets/zone/probes.h"
#include "rulesets/zone/shrinking.h"

namespace snakepit::zone {
namespace {

constexpr int kMaxDroppedWorth = 20;
constexpr int kMany = 1000;

constexpr Settings kDefaults{
    .ticks = 256,
    .start_length = 5,
    .refill_every = 3,
    .faults_allowed = 0,
    .move_ms = 1000,
    .memory_mb = 1024,
    .start_shield_ticks = 10,
    .shield_price = 20,
    .shield_ticks = 5,
    .shield_cooldown = 30,
    .shrink_ticks = 20,
    .items_at_once = 5,
    .beans_base = 20,
    .beans_each = 3,
    .beans_most = 70,
    .growth_base = 2,
    .growth_each = 1,
    .growth_most = 15,
    .traps_base = 1,
    .traps_points = 150,
    .traps_most = 8,
    .chest_base = 30,
    .chest_distance = 3,
    .key_distance = 12,
    .has_key = true,
    .fit_input = true,
};

constexpr auto kSettings = std::to_array<Setting>({
    {"ticks", &Settings::ticks, 1, kMaxTicks, "the length of a game"},
    {"start_length", &Settings::start_length, 1, kMaxStartLength, "cells at the start"},
    {"start_shield_ticks", &Settings::start_shield_ticks, 0, kMaxShieldTicks,
     "shielded ticks at the start"},
    {"shield_price", &Settings::shield_price, 0, kMany, "points that a shield costs"},
    {"shield_ticks", &Settings::shield_ticks, 1, kMaxShieldTicks,
     "ticks that it covers, with the one on which it is raised"},
    {"shield_cooldown", &Settings::shield_cooldown, 0, kMaxTicks,
     "ticks from one shield to the next"},
    {"shrink_ticks", &Settings::shrink_ticks, 1, 20,
     "the last ticks of each shrinking, over which its edges move"},
    {"refill_every", &Settings::refill_every, 1, kMaxTicks, "ticks between new food"},
    {"items_at_once", &Settings::items_at_once, 0, kMany, "new items that come at a time, at most"},
    {"beans.base", &Settings::beans_base, 0, kMany, "the cap on beans, with no snake"},
    {"beans.each", &Settings::beans_each, 0, kMany, "more beans for each living snake"},
    {"beans.most", &Settings::beans_most, 0, kMany, "the highest cap on beans"},
    {"growth.base", &Settings::growth_base, 0, kMany, "the cap on growth beans, with no snake"},
    {"growth.each", &Settings::growth_each, 0, kMany, "more growth beans for each living snake"},
    {"growth.most", &Settings::growth_most, 0, kMany, "the highest cap on growth beans"},
    {"traps.base", &Settings::traps_base, 0, kMany, "the cap on traps, with no points scored"},
    {"traps.points", &Settings::traps_points, 1, 1'000'000, "points in all for each further trap"},
    {"traps.most", &Settings::traps_most, 0, kMany, "the highest cap on traps"},
    {"chest_base", &Settings::chest_base, 0, 75, "a chest's worth when nobody leads"},
    {"chest_distance", &Settings::chest_distance, 0, 70, "cells from a new chest to any head"},
    {"key_distance", &Settings::key_distance, 0, 70, "cells from a chest to its new keys"},
    {"has_key", &Settings::has_key, 0, 1, "a snake's line ends with has_key"},
    {"fit_input", &Settings::fit_input, 0, 1,
     "but not for a bot whose source reads six numbers there"},
    {"faults_allowed", &Settings::faults_allowed, 0, kMaxTicks, "faults that a snake survives"},
    {"move_ms", &Settings::move_ms, 1, 60'000, "CPU time for a move, in milliseconds"},
    {"memory_mb", &Settings::memory_mb, 8, 16'384, "a bot's memory, in megabytes"},
});

void fit(Position& position, const Settings& settings) {
  if (std::ranges::count(position.food, Food::shield) > 0) {
    throw InputError("food: the ruleset zone has no shields to pick up");
  }
  if (!position.zone) position.zone.emplace();
  for (Snake& snake : position.snakes) snake.best_score = std::max(snake.best_score, snake.score);
  update_zone(position, settings);
  date_new_food(position);
}

void set_up(Position& position, const Settings& settings) {
  deal_places(position, settings.start_length);
  for (Snake& snake : position.snakes) snake.shield_ticks = settings.start_shield_ticks;
  fit(position, settings);
  add_food(position, settings);
  date_new_food(position);
}

void buy_shields(Tick& tick) {
  const Settings& settings = tick.settings;
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    const bool may = snake.alive() && snake.cooldown == 0 && snake.score >= settings.shield_price;
    if (!may || tick.answers[seat] != Move::shield) continue;
    snake.score -= settings.shield_price;
    snake.shield_ticks = settings.shield_ticks;
    snake.cooldown = settings.shield_cooldown;
    tick.stands_still[seat] = true;
  }
}

void shrink(Tick& tick) {
  update_zone(tick.position, tick.settings);
}

std::optional<Cause> hazard(const Position& position, Seat seat) {
  const Snake& snake = position.snakes[seat];
  const ZoneState& zone = *position.zone;
  if (zone.chest && zone.chest->cell == snake.head() && !holds_key(position, seat))
    return Cause::chest;
  if (!snake.shielded() && !zone.now.contains(snake.head())) return Cause::zone;
  return std::nullopt;
}

void judge_collisions(Tick& tick) {
  stages::judge_collisions(tick, hazard);
}

void drop_beans(Tick& tick) {
  stages::drop_beans(tick, kMaxDroppedWorth);
}

constexpr auto kStages = std::to_array<Stage>({
    stages::remove_faulted,
    buy_shields,
    stages::move_snakes,
    shrink,
    judge_collisions,
    eat,
    open_chest,
    move_keys,
    stages::count_down_shields,
    spoil_food,
    drop_beans,
    clear_food_outside,
    bring_chest_when_due,
    add_food_when_due,
});

}  // namespace

constexpr Ruleset kRuleset{
    .name = "zone",
    .max_snakes = 30,
    .defaults = kDefaults,
    .settings = kSettings,
    .check_settings = [](const Settings&) {},
    .set_up = set_up,
    .fit = fit,
    .stages = kStages,
    .causes = kCauseNames.size(),
    .make_wire = make_list_wire,
    .read_input = read_list,
    .clock_factor = 5,
    .memory_bytes = 4096,
    .starter = "starter.cpp",
    .examples = {"starter.cpp"},
    .marks = {"shrink", "zone", "chest", "has_key", "cooldown", "shield_cd"},
    .least_marks = 2,
    .dialect_probes = dialect_probes,
};

}  // namespace snakepit::zone
