// The course's game of 2025, as its own engine plays it; docs/zone2025.md has it in full.
//
// Up to 20 snakes play for 256 ticks in a zone that shrinks. A snake's length follows its score,
// shields cost points, and a chest pays the snake that brings a key. Seats matter: they are dealt
// by lot, and the earlier takes first. Bots read a list, and may keep a memory for one tick.

#include <nlohmann/json.hpp>

#include "game/bots/house_bots.h"
#include "rulesets/zone2025/champion/champion.h"
#include "rulesets/zone2025/parts.h"
#include "rulesets/zone2025/sight.h"

namespace snakepit::zone2025 {
namespace {

// The rules' own numbers are the course's, and so are no settings.
constexpr std::array kSettings{kTicksSetting, kFaultsSetting, kTimeSetting, kMemorySetting};

constexpr auto kStateKeys =
    std::to_array<std::string_view>({"zone", "chest", "keys", "chests_seen", "items", "order"});
constexpr auto kSnakeKeys =
    std::to_array<std::string_view>({"cooldown", "growth_beans", "last_body"});

constexpr Gauge kCooldown{{"Wait", "冷却"}, [](const Position& at, Seat seat) {
                            return state_of(at).records[seat].cooldown;
                          }};
constexpr Gauge kShieldLeft{
    {"shld", "护盾"}, [](const Position& at, Seat seat) { return at.snakes[seat].shield_ticks; }};

// Where all the food of a cell is about to vanish.
std::vector<Cell> spoiling_cells(const Position& position) {
  const std::vector<Item>& items = state_of(position).items;
  const auto lasts = [](const Item& item) {
    return item.life == kForEver || item.life > kSpoilingTicks;
  };
  std::vector<Cell> cells;
  for (const Item& item : items) {
    if (!lasts(item) && std::ranges::none_of(items, [&](const Item& other) {
          return other.cell == item.cell && lasts(other);
        }))
      cells.push_back(item.cell);
  }
  return cells;
}

Json field_json(const Position& position) {
  return scene_field_json(state_of(position), spoiling_cells(position));
}

void set_up_by_seed(Position& position, const Settings& /*settings*/) {
  SeededDraws draws(position);
  set_up(position, draws);
}

constexpr std::array kHouseBots{
    kFeedingBots[0], kFeedingBots[1], kFeedingBots[2], kFeedingBots[3],
    HouseBot{"champion", "races the others to food, keys and chests, and corners them",
             champion::answer}};

// steps.cpp has the steps. They share more than a `Tick` holds.
constexpr std::array<Stage, 1> kStages{[](Tick& tick) {
  SeededDraws draws(tick.position);
  play_tick(tick, draws);
}};

}  // namespace

extern constexpr Ruleset kRuleset{
    .name = "zone2025",
    .max_snakes = kMaxSnakes,
    .defaults = [] { return Settings{.ticks = 256, .move_ms = 1000, .memory_mb = 1024}; },
    .settings = kSettings,
    .board = [](const Settings&) { return kBoard; },
    .set_up = set_up_by_seed,
    .stages = kStages,
    .causes = kZoneCauses,
    .state = {kStateKeys, kSnakeKeys, read_state, write_state, state_numbers},
    .drawing = {kZoneLayers<State, spoiling_cells>, kCooldown, kShieldLeft, field_json},
    .make_wire = make_wire,
    .answers = {.read = read_first_line,
                .memory_bytes = 4096,
                .is_memory_strict = true,
                .other_text_goes_straight = true,
                .needs_clean_exit = true},
    .clock_factor = 5,
    .has_folder = false,
    .house_bots = kHouseBots,
    .read_input = read_view,
    .examples = kExamples,
    .starter = "starter2025.cpp",
    .marks = {"shrink", "zone", "chest", "cooldown", "shield_cd"},
    .least_marks = 2,
    .input_form = {"a list with six numbers on a snake's line, without has_key",
                   "一个列表，每条蛇的那一行有 6 个数，没有 has_key"},
    .replaces = "zone",
};

}  // namespace snakepit::zone2025
