// The battle game of a first-year C course; docs/rules.md has it in full.
//
// Up to 25 snakes share 30 by 40 cells for 240 ticks, and all move at once. Beans score, and every
// ten points and every growth bean make a snake longer. A head dies off the board, or on another
// snake unless it is shielded; its own body is harmless. Raising a shield takes one from stock and
// a tick of standing still, and covers three ticks. The dead keep their score and leave as much
// again in beans. The highest score wins, dead or alive.

#include <algorithm>

#include "core/error.h"
#include "game/bots/house_bots.h"
#include "game/places.h"
#include "game/position_json.h"
#include "game/stages.h"
#include "rulesets/classic/cell_numbers.h"
#include "rulesets/classic/parts.h"

namespace snakepit::classic {
namespace {

constexpr int kMaxDroppedWorth = 10;
constexpr int kMaxWeight = 1'000'000;

constexpr auto kSettings = std::to_array<Setting>({
    kTicksSetting,
    {"start_length", field<&Options::start_length>, 1, kMaxStartLength, "cells at the start"},
    {"start_shields", field<&Options::start_shields>, 0, 1000, "shields in stock at the start"},
    {"food_count", field<&Options::food_count>, 0, kBoard.count(),
     "items that a refill tops up to"},
    {"refill_every", field<&Options::refill_every>, 1, kMaxTicks, "ticks between refills"},
    {"food_narrows", field<&Options::food_narrows>, 0, 1, "late food falls near the centre"},
    {"food.bean1", field<&Options::bean1_weight>, 0, kMaxWeight, "weight of beans worth 1"},
    {"food.bean2", field<&Options::bean2_weight>, 0, kMaxWeight, "weight of beans worth 2"},
    {"food.bean3", field<&Options::bean3_weight>, 0, kMaxWeight, "weight of beans worth 3"},
    {"food.bean5", field<&Options::bean5_weight>, 0, kMaxWeight, "weight of beans worth 5"},
    {"food.growth", field<&Options::growth_weight>, 0, kMaxWeight, "weight of growth beans"},
    {"food.shield", field<&Options::shield_weight>, 0, kMaxWeight, "weight of shields"},
    kFaultsSetting,
    kTimeSetting,
    kMemorySetting,
});

void set_up(Position& position, const Settings& settings) {
  const Options& options = options_of(settings);
  deal_places(position, options.start_length);
  for (Snake& snake : position.snakes) snake.shields = options.start_shields;
  top_up_food(position, options);
}

// It keeps no state of its own. It takes these keys only to refuse them with a hint.
constexpr auto kRefusedKeys =
    std::to_array<std::string_view>({"zone", "chest", "keys", "chest_opened", "food_ticks"});
constexpr auto kRefusedSnakeKeys = std::to_array<std::string_view>({"cooldown", "best_score"});

// A head's number has one digit for its shield.
void check_position(const JsonField& root, Position& position, const Settings& /*settings*/) {
  const auto is_given = [&](std::string_view key) { return key != "zone" && root.find(key); };
  const auto is_too_well_shielded = [](const JsonField& snake) {
    return count_or_zero(snake, "shield_ticks") > 9 || count_or_zero(snake, "cooldown") > 0;
  };
  if (std::ranges::any_of(kRefusedKeys, is_given) ||
      std::ranges::count(position.food, Food::trap) > 0 ||
      std::ranges::any_of(root["snakes"].items(), is_too_well_shielded)) {
    throw InputError(tr(
        "the ruleset classic has no zone, trap, chest, cooldown or shield_ticks past 9; is this a "
        "position for --rules zone?",
        "classic 规则没有安全区、陷阱、宝箱和冷却，shield_ticks 也不能超过 9；这个局面是不是该用 "
        "--rules zone？"));
  }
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

extern constexpr Ruleset kRuleset{
    .name = "classic",
    .max_snakes = 25,
    .defaults =
        [] {
          return Settings{
              .ticks = 240, .move_ms = 100, .memory_mb = 256, .options = AnyValue::of(Options())};
        },
    .settings = kSettings,
    .check_settings = check_weights,
    .board = [](const Settings&) { return kBoard; },
    .set_up = set_up,
    .stages = kStages,
    .state = {.keys = kRefusedKeys, .snake_keys = kRefusedSnakeKeys, .read = check_position},
    .make_wire = make_grid_wire,
    .house_bots = kFeedingBots,
    .read_input = read_grid,
    .examples = kExamples,
    .starter = "demo.c",
    .id_codes = id_codes,
    .marks = {"1200", "[30][40]", "-10000"},
    .input_form = {"a grid with one number for each of the 30 by 40 cells",
                   "30 行 40 列的棋盘，每格一个数"},
};

}  // namespace snakepit::classic
