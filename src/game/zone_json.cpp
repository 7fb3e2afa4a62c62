#include "game/zone_json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit {
namespace {

Json area_json(const Area& area) {
  return {area.left, area.top, area.right, area.bottom};
}

ChestKey read_key(const JsonField& field, const Position& position) {
  field.allow_only({"cell", "holder_seat", "ticks_left"});
  const std::optional<JsonField> holder = field.find("holder_seat");
  if (!holder) return {read_cell(field["cell"].items(2, 2)), std::nullopt, 0};
  const auto seat =
      static_cast<Seat>(holder->integer(0, static_cast<int>(position.snakes.size()) - 1));
  if (!position.snakes[seat].alive()) holder->reject("that snake is dead");
  if (holds_key(position, seat)) holder->reject("a snake holds one key");
  return {position.snakes[seat].head(), seat, field["ticks_left"].integer(1, kMaxTicks)};
}

}  // namespace

Json zone_json(const ZoneState& zone) {
  Json json{{"zone",
             {{"now", area_json(zone.now)},
              {"next_tick", zone.next.tick},
              {"next", area_json(zone.next.area)},
              {"final_tick", zone.final.tick},
              {"final", area_json(zone.final.area)}}},
            {"chest", nullptr},
            {"keys", Json::array()}};
  if (zone.chest)
    json["chest"] = {{"cell", cell_json(zone.chest->cell)}, {"worth", zone.chest->worth}};
  for (const ChestKey& key : zone.keys) {
    json["keys"].push_back({{"cell", cell_json(key.cell)},
                            {"holder_seat", key.holder ? Json(*key.holder) : Json()},
                            {"ticks_left", key.ticks_left}});
  }
  return json;
}

void add_zone_json(const Position& position, Json& json) {
  if (!position.zone) return;
  json.update(zone_json(*position.zone));
  json["chest_opened"] = position.zone->was_chest_opened;
  json["food_ticks"] = Json::array();
  for (const Cell cell : kAllCells) {
    if (position.food[cell] != Food::none)
      json["food_ticks"].push_back(position.zone->food_ticks[cell]);
  }
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    json["snakes"][seat].update({{"cooldown", position.snakes[seat].cooldown},
                                 {"best_score", position.snakes[seat].best_score}});
  }
}

// The key "zone" follows from the tick, and is not read.
void read_zone(const JsonField& root, Position& position) {
  if (!root.find("chest") && !root.find("keys") && !root.find("chest_opened") &&
      !root.find("food_ticks"))
    return;
  ZoneState& zone = position.zone.emplace();
  if (const std::optional<JsonField> chest = root.find("chest")) {
    chest->allow_only({"cell", "worth"});
    zone.chest = {read_cell((*chest)["cell"].items(2, 2)), (*chest)["worth"].integer(0, 1000)};
  }
  if (const std::optional<JsonField> keys = root.find("keys")) {
    for (const JsonField& key : keys->items(0, kMaxKeys))
      zone.keys.push_back(read_key(key, position));
  }
  if (const std::optional<JsonField> opened = root.find("chest_opened"))
    zone.was_chest_opened = opened->boolean();
  if (const std::optional<JsonField> list = root.find("food_ticks")) {
    const std::vector<JsonField> food =
        root.find("food") ? root["food"].items() : std::vector<JsonField>();
    const std::vector<JsonField> ticks = list->items(food.size(), food.size());
    for (std::size_t index = 0; index < food.size(); ++index) {
      zone.food_ticks[read_cell(food[index].items())] =
          static_cast<std::int16_t>(ticks[index].integer(1, kMaxTicks));
    }
  }
}

}  // namespace snakepit
