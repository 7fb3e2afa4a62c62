#pragma once

#include "game/safe_zone.h"

// What `zone2025` adds to a position, and the numbers of its rules.
//
// A position is the game as the bots read it, so `Position::tick` is the course's number of the
// tick to be played, and the zone, the chest and the keys are already those of that tick.
namespace snakepit::zone2025 {

inline constexpr BoardSize kBoard = kZoneBoard;
inline constexpr std::size_t kMaxSnakes = 20;

inline constexpr int kStartLength = 5;
inline constexpr int kPointsForCell = 20;
inline constexpr int kCellsForGrowthBean = 2;
inline constexpr int kTrapCost = 10;
inline constexpr int kMaxRemainsWorth = 20;  // of one bean

inline constexpr int kStartShield = 10;
inline constexpr int kFirstShieldTick = 11;
inline constexpr int kShieldPrice = 20;
inline constexpr int kShieldTicks = 3;  // after the one on which it is raised
inline constexpr int kShieldCooldown = 30;

inline constexpr std::size_t kMaxKeys = 5;
inline constexpr int kKeyTicks = 30;       // for which a key can be held
inline constexpr int kExtraKeyTicks = 10;  // the input shows so many more

struct ZoneStep {
  int tick;  // from which it holds
  Area area;
  bool ends_shrinking = false;
};

inline constexpr auto kZoneSteps = std::to_array<ZoneStep>({
    {0, {0, 0, 39, 29}},
    {88, {1, 0, 38, 29}},
    {95, {2, 1, 37, 28}},
    {101, {3, 2, 36, 27}, true},
    {166, {4, 2, 35, 27}},
    {171, {5, 3, 34, 26}},
    {176, {6, 4, 33, 25}},
    {181, {7, 5, 32, 24}, true},
    {228, {8, 5, 31, 24}},
    {235, {9, 6, 30, 23}},
    {241, {10, 7, 29, 22}, true},
});

// Where an unshielded head must be after its move of `tick`.
constexpr Area zone_at(int tick) {
  Area area;
  for (const ZoneStep& step : kZoneSteps) {
    if (step.tick <= tick) area = step.area;
  }
  return area;
}

inline constexpr int kForEver = -1;

// A cell may hold several.
struct Item {
  Cell cell;
  int value = 1;        // a bean's points, kGrowthItem or kTrapItem
  int life = kForEver;  // the moves, from the next on, with which it can still be eaten

  friend bool operator==(const Item&, const Item&) = default;
};

// What the rules keep for each snake.
struct Record {
  int cooldown = 0;
  int growth_beans = 0;
  std::vector<Cell> last_body{};  // before its last move if it has moved, or as it died

  friend bool operator==(const Record&, const Record&) = default;
};

// The keys are in the input's order: those on the ground by age, then the held ones by `order`.
struct State : ZoneScene {
  std::vector<Seat> order;  // the course's seats: who is listed first, and takes first
  std::vector<Record> records;
  std::vector<Item> items;  // oldest first; `Position::food` only shows them
  int chests_seen = 0;

  friend bool operator==(const State&, const State&) = default;
};

// As const as the position.
auto& state_of(auto& position) {
  return position.state.template as<State>();
}

}  // namespace snakepit::zone2025
