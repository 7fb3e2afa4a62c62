#include <nlohmann/json.hpp>
#include <numeric>

#include "core/error.h"
#include "game/position_json.h"
#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

constexpr std::size_t kMaxItems = 10'000;
constexpr int kMaxGrowthBeans = 100'000;

std::vector<Seat> read_order(const JsonField& root, std::size_t count) {
  std::vector<Seat> order;
  const std::optional<JsonField> list = root.find("order");
  if (!list) {
    order.resize(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
  }
  for (const JsonField& field : list->items(count, count)) {
    const auto seat = static_cast<Seat>(field.integer(0, static_cast<int>(count) - 1));
    if (std::ranges::count(order, seat) > 0)
      field.reject(Message{"that seat is listed twice", "这个座位出现了两次"});
    order.push_back(seat);
  }
  return order;
}

Record read_record(const JsonField& field, Snake& snake) {
  Record record{count_or_zero(field, "cooldown"),
                count_or_zero(field, "growth_beans", kMaxGrowthBeans)};
  if (!field.find("growth_beans") && snake.alive()) {  // as many as keep a typed body whole
    const int extra = snake.length() + snake.growth - kStartLength - snake.score / kPointsForCell;
    record.growth_beans = std::clamp((extra + 1) / kCellsForGrowthBean, 0, kMaxGrowthBeans);
  }
  snake.growth = 0;
  if (const std::optional<JsonField> body = field.find("last_body")) {
    for (const JsonField& cell : body->items())
      record.last_body.push_back(read_cell(cell.items(2, 2), kBoard));
  }
  return record;
}

Item read_item(const JsonField& field) {
  const std::vector<JsonField> numbers = field.items(4, 4);
  const Item item{read_cell(numbers, kBoard), numbers[2].integer(kTrapItem, 99),
                  numbers[3].integer(kForEver, kMaxTicks)};
  if (item.value == 0 || item.life == 0)
    numbers[item.value == 0 ? 2 : 3].reject(Message{"must not be 0", "不能是 0"});
  return item;
}

// "food" is the one that people type and edit, so it decides wherever the two differ.
void follow_food(const Board<Food>& food, State& state) {
  Board<Food> shown(kBoard);
  show_items(state.items, shown);
  std::erase_if(state.items, [&](const Item& item) { return food[item.cell] != shown[item.cell]; });
  for (const Cell cell : kBoard) {
    if (food[cell] != shown[cell] && food[cell] != Food::none)
      add_new_item(state, {cell, item_value(food[cell])});
  }
}

}  // namespace

void write_state(const Position& position, Json& root) {
  const State& state = state_of(position);
  root.update(scene_json(state));
  root["order"] = state.order;
  root["chests_seen"] = state.chests_seen;
  Json& items = root["items"] = Json::array();
  for (const Item& item : state.items)
    items.push_back({item.cell.row, item.cell.column, item.value, item.life});
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const Record& record = state.records[seat];
    Json body = Json::array();
    for (const Cell cell : record.last_body) body.push_back(cell_json(cell));
    root["snakes"][seat].update({{"cooldown", record.cooldown},
                                 {"growth_beans", record.growth_beans},
                                 {"last_body", std::move(body)}});
  }
}

// The key "zone" follows from the tick, and is not read.
void read_state(const JsonField& root, Position& position, const Settings& /*settings*/) {
  if (std::ranges::count(position.food, Food::shield) > 0) {
    throw InputError(tr("food: the ruleset zone2025 has no shields to pick up",
                        "food：zone2025 规则里没有可以拾取的护盾"));
  }
  State state;
  state.order = read_order(root, position.snakes.size());
  const std::vector<JsonField> snakes = root["snakes"].items();
  for (Seat seat = 0; seat < snakes.size(); ++seat)
    state.records.push_back(read_record(snakes[seat], position.snakes[seat]));
  if (const std::optional<JsonField> items = root.find("items")) {
    for (const JsonField& item : items->items(0, kMaxItems)) state.items.push_back(read_item(item));
  }
  if (root.find("food")) follow_food(position.food, state);
  read_scene(root, position, kMaxKeys, state);
  sort_keys(state);
  const std::optional<JsonField> seen = root.find("chests_seen");
  state.chests_seen = seen ? seen->integer(0, 2) : (state.chest ? 1 : 0);
  update_zone(state, position.tick);
  position.state = AnyValue::of(std::move(state));
  show_items(position);
}

// Stored replays depend on these, and on their order.
std::vector<int> state_numbers(const Position& position) {
  const State& state = state_of(position);
  std::vector<int> numbers{state.chests_seen};
  const auto add = [&](std::initializer_list<int> more) { numbers.insert(numbers.end(), more); };
  for (const Seat seat : state.order)
    add({static_cast<int>(seat), state.records[seat].cooldown, state.records[seat].growth_beans});
  for (const Item& item : state.items) add({kBoard.number_of(item.cell), item.value, item.life});
  if (state.chest) add({kBoard.number_of(state.chest->cell), state.chest->worth});
  for (const ChestKey& key : state.keys) add({kBoard.number_of(key.cell), key.ticks_left});
  return numbers;
}

}  // namespace snakepit::zone2025
