#include <algorithm>

#include "game/list_wire.h"
#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

void add_items(const Position& position, std::string& text) {
  const State& zone = state_of(position);
  const auto food = kBoard.count() - std::ranges::count(position.food, Food::none);
  const auto keys =
      std::ranges::count_if(zone.keys, [](const ChestKey& key) { return !key.holder; });
  add_line(text, {food + keys + (zone.chest ? 1 : 0)});
  const Food* next = position.food.begin();
  for (const Cell cell : kBoard) {
    const Food item = *next++;
    if (item == Food::none) continue;
    add_line(text, {cell.row, cell.column, item_value(item), zone.food_ticks[cell]});
  }
  for (const ChestKey& key : zone.keys) {
    if (!key.holder) add_line(text, {key.cell.row, key.cell.column, kKeyItem, -1});
  }
  if (zone.chest) add_line(text, {zone.chest->cell.row, zone.chest->cell.column, kChestItem, -1});
}

class ZoneWire : public ListWire {
 public:
  ZoneWire(std::span<const SnakeId> ids, const Settings& settings)
      : ListWire(ids), ticks_(settings.ticks), options_(options_of(settings)) {}

  void write_input(const Position& position, Seat seat, Dialect dialect,
                   std::string& input) const override {
    const State& zone = state_of(position);
    input.clear();
    add_line(input, {std::max(ticks_ - position.tick, 1)});
    add_items(position, input);
    add_snakes(position, seat,
               options_.has_key && (dialect == Dialect::usual || !options_.fit_input), input);
    add_scene(zone, seat, 0, input);
  }

 private:
  void add_snakes(const Position& position, Seat reader, bool tells_key, std::string& text) const {
    add_line(text, {std::ranges::count_if(position.snakes, &Snake::alive)});
    for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
      const Snake& snake = position.snakes[seat];
      if (!snake.alive()) continue;
      add_line(text, {id_seen_by(reader, seat).number(), snake.length(), snake.score,
                      static_cast<int>(snake.heading), state_of(position).cooldowns[seat],
                      snake.shield_ticks});
      if (tells_key) text.insert(text.size() - 1, state_of(position).holds_key(seat) ? " 1" : " 0");
      for (const Cell cell : snake.body) add_line(text, {cell.row, cell.column});
    }
  }

  int ticks_;
  Options options_;
};

}  // namespace

std::unique_ptr<Wire> make_list_wire(std::span<const SnakeId> ids, const Settings& settings) {
  return std::make_unique<ZoneWire>(ids, settings);
}

}  // namespace snakepit::zone
