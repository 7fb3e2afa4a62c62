#include <algorithm>

#include "game/stages.h"
#include "rulesets/zone/parts.h"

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
  Room(const Position& position, const Options& options) {
    const auto living = static_cast<int>(std::ranges::count_if(position.snakes, &Snake::alive));
    std::int64_t points = 0;
    for (const Snake& snake : position.snakes) points += snake.score;
    beans_ = std::min(options.beans_base + options.beans_each * living, options.beans_most);
    growth_ = std::min(options.growth_base + options.growth_each * living, options.growth_most);
    traps_ = static_cast<int>(std::min<std::int64_t>(
        options.traps_base + points / options.traps_points, options.traps_most));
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

// Each multiple of 20 that the snake has never reached before owes it a cell.
void add_points(Position& position, Seat seat, int points) {
  Snake& snake = position.snakes[seat];
  int& best = state_of(position).best_scores[seat];
  snake.score = std::max(snake.score + points, 0);
  snake.growth += std::max(best, snake.score) / kPointsForACell - best / kPointsForACell;
  best = std::max(best, snake.score);
}

void eat(Tick& tick) {
  Board<Food>& food = tick.position.food;
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (!snake.alive()) continue;
    add_points(tick.position, seat, worth_of(food[snake.head()]));
    if (food[snake.head()] == Food::growth) snake.growth += kCellsForGrowthBean;
  }
  stages::clear_eaten(tick);
}

void spoil_food(Tick& tick) {
  Food* next = tick.position.food.begin();
  for (std::int16_t& left : state_of(tick.position).food_ticks) {
    Food& food = *next++;
    if (food != Food::none && --left > 0) continue;
    food = Food::none;
    left = 0;
  }
}

void clear_food_outside(Tick& tick) {
  State& zone = state_of(tick.position);
  if (zone.now == Area()) return;
  for (const Cell cell : kBoard) {
    if (zone.now.contains(cell)) continue;
    tick.position.food[cell] = Food::none;
    zone.food_ticks[cell] = 0;
  }
}

// A draw of a sort that is at its cap brings nothing, so the weights hold for the rest.
void add_food(Position& position, const Options& options) {
  std::vector<Cell> free = empty_cells(position, state_of(position).now);
  Room room(position, options);
  Random random = position.random(Stream::food);
  for (int draw = 0; draw < options.items_at_once && !free.empty(); ++draw) {
    const Food food = kKinds[random.weighted(weights_on(position.tick))];
    if (!room.take(food)) continue;
    Cell& drawn = free[random.below(free.size())];
    position.food[drawn] = food;
    drawn = free.back();
    free.pop_back();
  }
}

void date_new_food(Position& position) {
  const Food* next = position.food.begin();
  for (std::int16_t& left : state_of(position).food_ticks) {
    const Food food = *next++;
    if (food != Food::none && left == 0) left = worth_of(food) > 0 ? kBeanTicks : kOtherTicks;
  }
}

void add_food_when_due(Tick& tick) {
  const Options& options = options_of(tick.settings);
  if (tick.position.tick % options.refill_every == 0) add_food(tick.position, options);
  date_new_food(tick.position);
}

}  // namespace snakepit::zone
