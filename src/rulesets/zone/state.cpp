#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "game/position_json.h"
#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

Json area_json(const Area& area) {
  return {area.left, area.top, area.right, area.bottom};
}

ChestKey read_key(const JsonField& field, const Position& position) {
  field.allow_only({"cell", "holder_seat", "ticks_left"});
  const std::optional<JsonField> holder = field.find("holder_seat");
  if (!holder) return {read_cell(field["cell"].items(2, 2), kBoard), std::nullopt, 0};
  const auto seat =
      static_cast<Seat>(holder->integer(0, static_cast<int>(position.snakes.size()) - 1));
  if (!position.snakes[seat].alive())
    holder->reject(Message{"that snake is dead", "那条蛇已经死亡"});
  if (state_of(position).holds_key(seat))
    holder->reject(Message{"a snake holds one key", "一条蛇只能持有一把钥匙"});
  return {position.snakes[seat].head(), seat, field["ticks_left"].integer(1, kMaxTicks)};
}

}  // namespace

Json zone_json(const State& zone) {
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

void write_state(const Position& position, Json& root) {
  const State& zone = state_of(position);
  root.update(zone_json(zone));
  root["chest_opened"] = zone.was_chest_opened;
  root["food_ticks"] = Json::array();
  for (const Cell cell : kBoard) {
    if (position.food[cell] != Food::none) root["food_ticks"].push_back(zone.food_ticks[cell]);
  }
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    root["snakes"][seat].update(
        {{"cooldown", zone.cooldowns[seat]}, {"best_score", zone.best_scores[seat]}});
  }
}

// The key "zone" follows from the tick, and is not read.
void read_state(const JsonField& root, Position& position, const Settings& settings) {
  if (std::ranges::count(position.food, Food::shield) > 0) {
    throw InputError(tr("food: the ruleset zone has no shields to pick up",
                        "food：zone 规则里没有可以拾取的护盾"));
  }
  position.state = AnyValue::of(State());
  State& zone = state_of(position);
  const std::vector<JsonField> snakes = root["snakes"].items();
  for (Seat seat = 0; seat < snakes.size(); ++seat) {
    zone.cooldowns[seat] = count_or_zero(snakes[seat], "cooldown");
    zone.best_scores[seat] =
        std::max(count_or_zero(snakes[seat], "best_score"), position.snakes[seat].score);
  }
  if (const std::optional<JsonField> chest = root.find("chest")) {
    chest->allow_only({"cell", "worth"});
    zone.chest = {read_cell((*chest)["cell"].items(2, 2), kBoard),
                  (*chest)["worth"].integer(0, 1000)};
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
      zone.food_ticks[read_cell(food[index].items(), kBoard)] =
          static_cast<std::int16_t>(ticks[index].integer(1, kMaxTicks));
    }
  }
  update_zone(position, options_of(settings));
  date_new_food(position);
}

// Stored replays depend on these, and on their order.
std::vector<int> state_numbers(const Position& position) {
  const State& zone = state_of(position);
  std::vector<int> numbers(zone.food_ticks.begin(), zone.food_ticks.end());
  const auto add = [&](std::initializer_list<int> more) { numbers.insert(numbers.end(), more); };
  for (Seat seat = 0; seat < position.snakes.size(); ++seat)
    add({zone.cooldowns[seat], zone.best_scores[seat]});
  if (zone.chest) add({zone.chest->cell.row, zone.chest->cell.column, zone.chest->worth});
  for (const ChestKey& key : zone.keys) add({key.cell.row, key.cell.column, key.ticks_left});
  return numbers;
}

}  // namespace snakepit::zone
