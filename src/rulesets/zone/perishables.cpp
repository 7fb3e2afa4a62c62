#include "rulesets/zone/perishables.h"

#include <algorithm>

#include "game/stages.h"

namespace snakepit::zone {
namespace {

constexpr int kPointsForACell = 20;
constexpr int kCellsForGrowthBean = 2;
constexpr std::int16_t kBeanTicks = 60;
constexpr std::int16_t kOtherTicks = 80;

constexpr std::array kKinds{bean(1), bean(2), bean(3), bean(5), Food::growth, Food::trap};

std::array<std::uint64_t, kKinds.size()> weights_on(int tick) {
  if (tick <= 80) return {55, 20, 5, 0, 20, 0};
  if (tick <= 200) return {30, 25, 15, 8, 12, 10};
  return {20, 20, 25, 15, 5, 15};
}

// How many more of each sort may come.
class Room {
 public:
  Room(const Position& position, const Settings& settings) {
    const auto living = static_cast<int>(std::ranges::count_if(position.snakes, &Snake::alive));
    std::int64_t points = 0;
    for (const Snake& snake : position.snakes) points += snake.score;
    beans_ = std::min(settings.beans_base + settings.beans_each * living, settings.beans_most);
    growth_ = std::min(settings.growth_base + settings.growth_each * living, settings.growth_most);
    traps_ = static_cast<int>(std::min<std::int64_t>(
        settings.traps_base + points / settings.traps_points, settings.traps_most));
    for (const Food food : position.food) {
      if (food != Food::none) take(food);
    }
  }

  bool take(Food food) {
    return (food == Food::trap ? traps_ : food == Food::growth ? growth_ : beans_)-- > 0;
  }

 private:
  int beans_;
  int growth_;
  int traps_;
};

}  // namespace

void add_points(Snake& snake, int points) {
  snake.score = std::max(snake.score + points, 0);
  const int best = std::max(snake.best_score, snake.score);
  snake.growth += best / kPointsForACell - snake.best_score / kPointsForACell;
  snake.best_score = best;
}

void eat(Tick& tick) {
  Board<Food>& food = tick.position.food;
  for (Snake& snake : tick.position.snakes) {
    if (!snake.alive()) continue;
    add_points(snake, worth_of(food[snake.head()]));
    if (food[snake.head()] == Food::growth) snake.growth += kCellsForGrowthBean;
  }
  stages::clear_eaten(tick);
}

void spoil_food(Tick& tick) {
  Position& position = tick.position;
  for (const Cell cell : kAllCells) {
    std::int16_t& left = position.zone->food_ticks[cell];
    if (position.food[cell] != Food::none && --left > 0) continue;
    position.food[cell] = Food::none;
    left = 0;
  }
}

void clear_food_outside(Tick& tick) {
  ZoneState& zone = *tick.position.zone;
  for (const Cell cell : kAllCells) {
    if (zone.now.contains(cell)) continue;
    tick.position.food[cell] = Food::none;
    zone.food_ticks[cell] = 0;
  }
}

// A draw of a sort that is at its cap brings nothing, so the weights hold for the rest.
void add_food(Position& position, const Settings& settings) {
  std::vector<Cell> free = empty_cells(position, position.zone->now);
  Room room(position, settings);
  Random random = position.random(Stream::food);
  for (int draw = 0; draw < settings.items_at_once && !free.empty(); ++draw) {
    const Food food = kKinds[random.weighted(weights_on(position.tick))];
    if (!room.take(food)) continue;
    Cell& drawn = free[random.below(free.size())];
    position.food[drawn] = food;
    drawn = free.back();
    free.pop_back();
  }
}

void date_new_food(Position& position) {
  for (const Cell cell : kAllCells) {
    std::int16_t& left = position.zone->food_ticks[cell];
    if (left == 0 && position.food[cell] != Food::none)
      left = worth_of(position.food[cell]) > 0 ? kBeanTicks : kOtherTicks;
  }
}

void add_food_when_due(Tick& tick) {
  if (tick.position.tick % tick.settings.refill_every == 0) add_food(tick.position, tick.settings);
  date_new_food(tick.position);
}

}  // namespace snakepit::zone
