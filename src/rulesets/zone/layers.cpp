#include <nlohmann/json.hpp>

#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

std::vector<Cell> between(const Area& outer, const Area& inner) {
  if (outer == inner) return {};
  return cells_in(outer, [&](Cell cell) { return !inner.contains(cell); });
}

std::vector<Cell> spoiling_cells(const Position& position) {
  constexpr int kTicksOfWarning = 10;
  const State& zone = state_of(position);
  return cells_in({}, [&](Cell cell) {
    return position.food[cell] != Food::none && zone.food_ticks[cell] <= kTicksOfWarning;
  });
}

std::vector<Cell> chest_cells(const Position& position) {
  const std::optional<Chest>& chest = state_of(position).chest;
  return chest ? std::vector{chest->cell} : std::vector<Cell>();
}

template <bool Held>
std::vector<Cell> key_cells(const Position& position) {
  std::vector<Cell> cells;
  for (const ChestKey& key : state_of(position).keys) {
    if (key.holder.has_value() == Held) cells.push_back(key.cell);
  }
  return cells;
}

}  // namespace

constexpr std::array<Layer, 7> kLayers{{
    {"outside",
     {"outside the zone", "安全区外"},
     Layer::Shape::area,
     "#e0304055",
     '#',
     {52, 1},
     [](const Position& at) { return between({}, state_of(at).now); }},
    {"closing",
     {"closes next", "即将收缩"},
     Layer::Shape::area,
     "#f0b0201f",
     ':',
     {58, 4},
     [](const Position& at) { return between(state_of(at).now, state_of(at).next.area); }},
    {"doomed",
     {"closes later", "稍后收缩"},
     Layer::Shape::area,
     "#f0b0201f",
     '.',
     {58, 4},
     [](const Position& at) { return between(state_of(at).next.area, state_of(at).final.area); },
     {{234, 0}}},
    {"spoiling",
     {"spoils soon", "即将消失"},
     Layer::Shape::fade,
     "",
     ' ',
     {244, -1},
     spoiling_cells,
     {{236, 7}}},
    {"chest", {"chest", "宝箱"}, Layer::Shape::box, "#f2b705", '&', {220, 3}, chest_cells},
    {"keys", {"key", "钥匙"}, Layer::Shape::disc, "#f2b705", '%', {201, 5}, key_cells<false>},
    {"held_keys", {"key", "钥匙"}, Layer::Shape::badge, "#f2b705", '%', {201, 5}, key_cells<true>},
}};

Json field_json(const Position& position) {
  Json json = zone_json(state_of(position));
  json["spoiling"] = Json::array();
  for (const Cell cell : spoiling_cells(position))
    json["spoiling"].push_back(kBoard.number_of(cell));
  return json;
}

}  // namespace snakepit::zone
