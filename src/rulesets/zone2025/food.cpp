#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

constexpr int kBeanLife = 60;
constexpr int kOtherLife = 80;
constexpr int kTicksBetweenFood = 3;

FoodRoom room_for_food(const Turn& turn) {
  FoodRoom room{.tick = turn.number, .heads = turn.heads()};
  const int living = static_cast<int>(room.heads.size());
  int lengths = 0;
  int scores = 0;
  for (const Snake& snake : turn.position.snakes) {
    if (!snake.alive()) continue;
    lengths += snake.length();
    scores += snake.score;
  }
  room.beans = std::min(20 + 3 * living, 70);
  room.growth_beans = std::min(2 + living + lengths / living / 25, 15);
  room.traps = std::min(1 + scores / 150, 8);
  for (const Item& item : turn.state.items)
    --(item.value > 0 ? room.beans : item.value == kTrapItem ? room.traps : room.growth_beans);
  Board<bool> taken = turn.cells_taken();
  for (const Cell head : room.heads) {
    for (const Cell offset : BoardSize{3, 3}) {
      const Cell cell(head.row + offset.row - 1, head.column + offset.column - 1);
      if (kBoard.contains(cell)) taken[cell] = true;
    }
  }
  room.cells = cells_in(turn.state.now, [&](Cell cell) { return !taken[cell]; });
  return room;
}

}  // namespace

void add_new_item(State& state, Item item) {
  item.life = item.value > 0 ? kBeanLife : kOtherLife;
  state.items.push_back(item);
}

void eat(Turn& turn, Seat seat, Cell head) {
  Snake& snake = turn.position.snakes[seat];
  for (const Item& item : turn.state.items) {
    if (item.cell != head) continue;
    if (item.value > 0) snake.score += item.value;
    if (item.value == kTrapItem) snake.score = std::max(snake.score - kTrapCost, 0);
    if (item.value == kGrowthItem && snake.alive()) ++turn.state.records[seat].growth_beans;
  }
  std::erase_if(turn.state.items, [&](const Item& item) { return item.cell == head; });
}

void add_food(Turn& turn) {
  if (turn.number % kTicksBetweenFood != 0 || !anyone_alive(turn.position)) return;
  for (const Item& item : turn.draws.new_items(room_for_food(turn))) add_new_item(turn.state, item);
}

void age_food(Turn& turn) {
  std::vector<Cell> withered;
  for (Item& item : turn.state.items) {
    if (item.life != kForEver) --item.life;
    if (item.life == 0 && item.value == kGrowthItem) withered.push_back(item.cell);
  }
  std::erase_if(turn.state.items, [](const Item& item) { return item.life == 0; });
  for (const Cell cell : withered) add_new_item(turn.state, {cell});
}

void drop_remains(Turn& turn) {
  for (const Seat seat : turn.state.order) {
    const Fallen* fallen = turn.fallen_in(seat);
    if (fallen == nullptr) continue;
    int left = fallen->score;
    for (const Cell cell : fallen->remains) {
      if (left == 0) break;
      const int worth = std::min(left, kMaxRemainsWorth);
      turn.state.items.push_back({cell, worth, kForEver});
      left -= worth;
    }
  }
}

void show_items(Position& position) {
  std::ranges::fill(position.food, Food::none);
  show_items(state_of(position).items, position.food);
}

}  // namespace snakepit::zone2025
