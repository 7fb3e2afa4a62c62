#include "game/safe_zone.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit {
namespace {

Json area_json(const Area& area) {
  return {area.left, area.top, area.right, area.bottom};
}

ChestKey read_key(const JsonField& field, const Position& position, const ZoneScene& scene) {
  field.allow_only({"cell", "holder_seat", "ticks_left"});
  const std::optional<JsonField> holder = field.find("holder_seat");
  if (!holder) return {read_cell(field["cell"].items(2, 2), kZoneBoard), std::nullopt, 0};
  const auto seat =
      static_cast<Seat>(holder->integer(0, static_cast<int>(position.snakes.size()) - 1));
  if (!position.snakes[seat].alive())
    holder->reject(Message{"that snake is dead", "那条蛇已经死亡"});
  if (scene.holds_key(seat))
    holder->reject(Message{"a snake holds one key", "一条蛇只能持有一把钥匙"});
  return {position.snakes[seat].head(), seat, field["ticks_left"].integer(1, kMaxTicks)};
}

}  // namespace

std::vector<Cell> ZoneScene::chest_cells() const {
  return chest ? std::vector{chest->cell} : std::vector<Cell>();
}

std::vector<Cell> ZoneScene::key_cells(bool held) const {
  std::vector<Cell> cells;
  for (const ChestKey& key : keys) {
    if (key.holder.has_value() == held) cells.push_back(key.cell);
  }
  return cells;
}

Json scene_json(const ZoneScene& scene) {
  Json json{{"zone",
             {{"now", area_json(scene.now)},
              {"next_tick", scene.next.tick},
              {"next", area_json(scene.next.area)},
              {"final_tick", scene.final.tick},
              {"final", area_json(scene.final.area)}}},
            {"chest", nullptr},
            {"keys", Json::array()}};
  if (scene.chest)
    json["chest"] = {{"cell", cell_json(scene.chest->cell)}, {"worth", scene.chest->worth}};
  for (const ChestKey& key : scene.keys) {
    json["keys"].push_back({{"cell", cell_json(key.cell)},
                            {"holder_seat", key.holder ? Json(*key.holder) : Json()},
                            {"ticks_left", key.ticks_left}});
  }
  return json;
}

void read_scene(const JsonField& root, const Position& position, std::size_t most_keys,
                ZoneScene& scene) {
  if (const std::optional<JsonField> chest = root.find("chest")) {
    chest->allow_only({"cell", "worth"});
    scene.chest = {read_cell((*chest)["cell"].items(2, 2), kZoneBoard),
                   (*chest)["worth"].integer(0, 1000)};
  }
  if (const std::optional<JsonField> keys = root.find("keys")) {
    for (const JsonField& key : keys->items(0, most_keys))
      scene.keys.push_back(read_key(key, position, scene));
  }
}

Json scene_field_json(const ZoneScene& scene, std::span<const Cell> spoiling) {
  Json json = scene_json(scene);
  json["spoiling"] = Json::array();
  for (const Cell cell : spoiling) json["spoiling"].push_back(kZoneBoard.number_of(cell));
  return json;
}

std::vector<Cell> cells_between(const Area& outer, const Area& inner) {
  if (outer == inner) return {};
  return cells_in(outer, [&](Cell cell) { return !inner.contains(cell); });
}

}  // namespace snakepit
