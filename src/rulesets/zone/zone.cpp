// The game of the course's rule page for 2025, which `zone2025` replaces; see docs/zone.md.
//
// Up to 30 snakes play for 256 ticks, and move and collide as in `classic`. The safe zone shrinks
// three times, and an unshielded head outside it dies. Food comes a little at a time and spoils;
// traps cost points, and so does a shield. A chest pays the snake that brings a key, and kills any
// other. Bots read a list, and may keep a memory from one tick to the next.

#include <algorithm>

#include "game/bots/house_bots.h"
#include "game/places.h"
#include "game/probes.h"
#include "game/stages.h"
#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

constexpr int kMaxDroppedWorth = 20;
constexpr int kMany = 1000;

constexpr auto kSettings = std::to_array<Setting>({
    kTicksSetting,
    {"start_length", field<&Options::start_length>, 1, kMaxStartLength, "cells at the start"},
    {"start_shield_ticks", field<&Options::start_shield_ticks>, 0, kMaxShieldTicks,
     "shielded ticks at the start"},
    {"shield_price", field<&Options::shield_price>, 0, kMany, "points that a shield costs"},
    {"shield_ticks", field<&Options::shield_ticks>, 1, kMaxShieldTicks,
     "ticks that it covers, with the one on which it is raised"},
    {"shield_cooldown", field<&Options::shield_cooldown>, 0, kMaxTicks,
     "ticks from one shield to the next"},
    {"shrink_ticks", field<&Options::shrink_ticks>, 1, 20,
     "the last ticks of each shrinking, over which its edges move"},
    {"refill_every", field<&Options::refill_every>, 1, kMaxTicks, "ticks between new food"},
    {"items_at_once", field<&Options::items_at_once>, 0, kMany,
     "new items that come at a time, at most"},
    {"beans.base", field<&Options::beans_base>, 0, kMany, "the cap on beans, with no snake"},
    {"beans.each", field<&Options::beans_each>, 0, kMany, "more beans for each living snake"},
    {"beans.most", field<&Options::beans_most>, 0, kMany, "the highest cap on beans"},
    {"growth.base", field<&Options::growth_base>, 0, kMany,
     "the cap on growth beans, with no snake"},
    {"growth.each", field<&Options::growth_each>, 0, kMany,
     "more growth beans for each living snake"},
    {"growth.most", field<&Options::growth_most>, 0, kMany, "the highest cap on growth beans"},
    {"traps.base", field<&Options::traps_base>, 0, kMany,
     "the cap on traps, with no points scored"},
    {"traps.points", field<&Options::traps_points>, 1, 1'000'000,
     "points in all for each further trap"},
    {"traps.most", field<&Options::traps_most>, 0, kMany, "the highest cap on traps"},
    {"chest_base", field<&Options::chest_base>, 0, 75, "a chest's worth when nobody leads"},
    {"chest_distance", field<&Options::chest_distance>, 0, 70,
     "cells from a new chest to any head"},
    {"key_distance", field<&Options::key_distance>, 0, 70, "cells from a chest to its new keys"},
    {"has_key", field<&Options::has_key>, 0, 1, "a snake's line ends with has_key"},
    {"fit_input", field<&Options::fit_input>, 0, 1,
     "but not for a bot whose source reads six numbers there"},
    kFaultsSetting,
    kTimeSetting,
    kMemorySetting,
});

constexpr auto kStateKeys =
    std::to_array<std::string_view>({"zone", "chest", "keys", "chest_opened", "food_ticks"});
constexpr auto kSnakeKeys = std::to_array<std::string_view>({"cooldown", "best_score"});

constexpr Gauge kCooldown{
    {"Wait", "冷却"}, [](const Position& at, Seat seat) { return state_of(at).cooldowns[seat]; }};
constexpr Gauge kShieldLeft{
    {"shld", "护盾"}, [](const Position& at, Seat seat) { return at.snakes[seat].shield_ticks; }};

void set_up(Position& position, const Settings& settings) {
  const Options& options = options_of(settings);
  deal_places(position, options.start_length);
  for (Snake& snake : position.snakes) snake.shield_ticks = options.start_shield_ticks;
  position.state = AnyValue::of(State());
  update_zone(position, options);
  add_food(position, options);
  date_new_food(position);
}

void buy_shields(Tick& tick) {
  const Options& options = options_of(tick.settings);
  auto& cooldowns = state_of(tick.position).cooldowns;
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    const bool may = snake.alive() && cooldowns[seat] == 0 && snake.score >= options.shield_price;
    if (!may || tick.answers[seat] != Move::shield) continue;
    snake.score -= options.shield_price;
    snake.shield_ticks = options.shield_ticks;
    cooldowns[seat] = options.shield_cooldown;
    tick.stands_still[seat] = true;
  }
}

void shrink(Tick& tick) {
  update_zone(tick.position, options_of(tick.settings));
}

std::optional<Cause> hazard(const Position& position, Seat seat) {
  const Snake& snake = position.snakes[seat];
  const State& zone = state_of(position);
  if (zone.chest && zone.chest->cell == snake.head() && !zone.holds_key(seat)) return kHitChest;
  if (!snake.shielded() && !zone.now.contains(snake.head())) return kLeftZone;
  return std::nullopt;
}

void judge_collisions(Tick& tick) {
  stages::judge_collisions(tick, hazard);
}

void cool_down(Tick& tick) {
  auto& cooldowns = state_of(tick.position).cooldowns;
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    const std::optional<Death>& death = tick.position.snakes[seat].death;
    const bool has_just_died = death && death->tick == tick.position.tick;
    cooldowns[seat] = has_just_died ? 0 : std::max(cooldowns[seat] - 1, 0);
  }
}

void drop_beans(Tick& tick) {
  if (!tick.corpses.empty())
    stages::drop_beans(tick, kMaxDroppedWorth, furnished_cells(state_of(tick.position)));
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
    cool_down,
    spoil_food,
    drop_beans,
    clear_food_outside,
    bring_chest_when_due,
    add_food_when_due,
});

}  // namespace

extern constexpr Ruleset kRuleset{
    .name = "zone",
    .max_snakes = 30,
    .defaults =
        [] {
          return Settings{
              .ticks = 256, .move_ms = 1000, .memory_mb = 1024, .options = AnyValue::of(Options())};
        },
    .settings = kSettings,
    .board = [](const Settings&) { return kBoard; },
    .set_up = set_up,
    .stages = kStages,
    .causes = kZoneCauses,
    .state = {kStateKeys, kSnakeKeys, read_state, write_state, state_numbers},
    .drawing = {kZoneLayers<State, spoiling_cells>, kCooldown, kShieldLeft, field_json},
    .make_wire = make_list_wire,
    .answers = {.memory_bytes = 4096},
    .clock_factor = 5,
    .house_bots = kFeedingBots,
    .read_input = read_list,
    .examples = kExamples,
    .starter = "starter.cpp",
    .marks = {"shrink", "zone", "chest", "has_key", "cooldown", "shield_cd"},
    .least_marks = 2,
    .input_form = {"a list with seven numbers on a snake's line, the last of them has_key",
                   "一个列表，每条蛇的那一行有 7 个数，最后一个是 has_key"},
    .dialect_probes = [](SnakeId reader) { return corner_probes("zone", reader); },
};

}  // namespace snakepit::zone
