#pragma once

#include <algorithm>

#include "game/ruleset.h"

// What the games with a shrinking zone, a chest and keys share. Their rules are their own.
namespace snakepit {

inline constexpr BoardSize kZoneBoard{30, 40};

// Its bounds are inside it.
struct Area {
  int left = 0;
  int top = 0;
  int right = kZoneBoard.columns - 1;
  int bottom = kZoneBoard.rows - 1;

  bool contains(Cell cell) const {
    return cell.column >= left && cell.column <= right && cell.row >= top && cell.row <= bottom;
  }

  friend bool operator==(const Area&, const Area&) = default;
};

// Those that pass the test, row by row. A film asks on every tick, and `push_back` is slow.
template <typename Test>
std::vector<Cell> cells_in(const Area& area, Test passes) {
  std::vector<Cell> cells(kZoneBoard.count());
  auto end = cells.begin();
  for (int row = area.top; row <= area.bottom; ++row) {
    for (int column = area.left; column <= area.right; ++column) {
      if (passes(Cell(row, column))) *end++ = {row, column};
    }
  }
  cells.erase(end, cells.end());
  return cells;
}

// A zone, and the tick from which it holds.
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

struct ChestKey {
  Cell cell;  // or its holder's head
  std::optional<Seat> holder;
  int ticks_left = 0;  // until its holder drops it

  friend bool operator==(const ChestKey&, const ChestKey&) = default;
};

struct ZoneScene {
  // These three follow from the tick.
  Area now;
  ComingZone next;   // its next change
  ComingZone final;  // the end of this shrinking, or of the next

  std::optional<Chest> chest;
  std::vector<ChestKey> keys;

  bool holds_key(Seat seat) const {
    return std::ranges::count(keys, std::optional(seat), &ChestKey::holder) > 0;
  }
  std::vector<Cell> chest_cells() const;
  std::vector<Cell> key_cells(bool held) const;

  friend bool operator==(const ZoneScene&, const ZoneScene&) = default;
};

// The keys "zone", "chest" and "keys" of a position.
Json scene_json(const ZoneScene& scene);
// Reads the last two. Throws InputError.
void read_scene(const JsonField& root, const Position& position, std::size_t most_keys,
                ZoneScene& scene);
// For `Drawing::field`.
Json scene_field_json(const ZoneScene& scene, std::span<const Cell> spoiling);

// They follow those of `Cause`.
inline constexpr auto kZoneCauses = causes_with(
    CauseText{{"zone", "离开安全区"}, {"the ground outside the zone", "安全区的边界"}},
    CauseText{{"chest", "没有钥匙撞上宝箱"}, {"the chest, without a key", "宝箱，却没有钥匙"}});
inline constexpr Cause kLeftZone{4};
inline constexpr Cause kHitChest{5};

inline constexpr int kSpoilingTicks = 10;  // food with no more to live is drawn faded

std::vector<Cell> cells_between(const Area& outer, const Area& inner);

// For a game whose state derives from `ZoneScene`.
template <typename State, std::vector<Cell> (*Spoiling)(const Position&)>
inline constexpr std::array<Layer, 7> kZoneLayers{{
    {"outside",
     {"outside the zone", "安全区外"},
     Layer::Shape::area,
     "#e0304055",
     '#',
     {52, 1},
     [](const Position& at) { return cells_between({}, at.state.as<State>().now); }},
    {"closing",
     {"closes next", "即将收缩"},
     Layer::Shape::area,
     "#f0b0201f",
     ':',
     {58, 4},
     [](const Position& at) {
       return cells_between(at.state.as<State>().now, at.state.as<State>().next.area);
     }},
    {"doomed",
     {"closes later", "稍后收缩"},
     Layer::Shape::area,
     "#f0b0201f",
     '.',
     {58, 4},
     [](const Position& at) {
       return cells_between(at.state.as<State>().next.area, at.state.as<State>().final.area);
     },
     {{234, 0}}},
    {"spoiling",
     {"spoils soon", "即将消失"},
     Layer::Shape::fade,
     "",
     ' ',
     {244, -1},
     Spoiling,
     {{236, 7}}},
    {"chest",
     {"chest", "宝箱"},
     Layer::Shape::box,
     "#f2b705",
     '&',
     {220, 3},
     [](const Position& at) { return at.state.as<State>().chest_cells(); }},
    {"keys",
     {"key", "钥匙"},
     Layer::Shape::disc,
     "#f2b705",
     '%',
     {201, 5},
     [](const Position& at) { return at.state.as<State>().key_cells(false); }},
    {"held_keys",
     {"key", "钥匙"},
     Layer::Shape::badge,
     "#f2b705",
     '%',
     {201, 5},
     [](const Position& at) { return at.state.as<State>().key_cells(true); }},
}};

}  // namespace snakepit
