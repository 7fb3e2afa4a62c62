#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "game/position_json.h"
#include "rulesets/zone/parts.h"

namespace snakepit::zone {

void write_state(const Position& position, Json& root) {
  const State& zone = state_of(position);
  root.update(scene_json(zone));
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
  read_scene(root, position, kMaxKeys, zone);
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
