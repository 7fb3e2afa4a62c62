#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "game/stages.h"
#include "rulesets/classic/parts.h"

namespace snakepit::classic {
namespace {

constexpr int kPointsForACell = 10;
constexpr int kCellsForGrowthBean = 2;

constexpr std::array kKinds{bean(1), bean(2), bean(3), bean(5), Food::growth, Food::shield};

// In whole millionths, so that the draw is the same on every machine.
std::array<std::uint64_t, kKinds.size()> weights_of(const Options& options) {
  const auto whole = [](double weight) {
    return static_cast<std::uint64_t>(std::ceil(weight * 1e6));
  };
  return {whole(options.bean1_weight), whole(options.bean2_weight),  whole(options.bean3_weight),
          whole(options.bean5_weight), whole(options.growth_weight), whole(options.shield_weight)};
}

// How far from the edges new food keeps, in rows and columns.
Cell food_margin(int tick, const Options& options) {
  if (!options.food_narrows) return {0, 0};
  return {tick >= 120 ? 5 : 0, tick >= 80 ? 10 : 0};
}

}  // namespace

void check_weights(const Settings& settings) {
  if (std::ranges::max(weights_of(options_of(settings))) == 0) {
    throw InputError(
        tr("food.bean1, food.bean2, food.bean3, food.bean5, food.growth and food.shield are all 0; "
           "give one a weight, or set food_count=0 for a game without food",
           "food.bean1、food.bean2、food.bean3、food.bean5、food.growth 和 food.shield 全都是 "
           "0；请给其中一项设置权重，或者用 food_count=0 进行没有食物的比赛"));
  }
}

void top_up_food(Position& position, const Options& options) {
  const auto lying = kBoard.count() - std::ranges::count(position.food, Food::none);
  if (lying >= options.food_count) return;

  const Board<bool> under_snake = cells_under_snakes(position);
  const Cell margin = food_margin(position.tick, options);
  std::array<Cell, kBoard.count()> free;
  std::size_t free_count = 0;
  for (int row = margin.row; row < kBoard.rows - margin.row; ++row) {
    for (int column = margin.column; column < kBoard.columns - margin.column; ++column) {
      const Cell cell(row, column);
      free[free_count] = cell;
      free_count +=
          static_cast<std::size_t>(!under_snake[cell] && position.food[cell] == Food::none);
    }
  }

  const auto weights = weights_of(options);
  Random random = position.random(Stream::food);
  for (auto missing = options.food_count - lying; missing > 0 && free_count > 0; --missing) {
    Cell& drawn = free[random.below(free_count)];
    position.food[drawn] = kKinds[random.weighted(weights)];
    drawn = free[--free_count];
  }
}

void eat(Tick& tick) {
  Board<Food>& food = tick.position.food;
  for (Snake& snake : tick.position.snakes) {
    if (!snake.alive()) continue;
    const Food item = food[snake.head()];
    const int new_score = snake.score + worth_of(item);
    snake.growth += new_score / kPointsForACell - snake.score / kPointsForACell;
    snake.score = new_score;
    if (item == Food::growth) snake.growth += kCellsForGrowthBean;
    if (item == Food::shield) ++snake.shields;
  }
  stages::clear_eaten(tick);
}

void refill_when_due(Tick& tick) {
  const Options& options = options_of(tick.settings);
  if (tick.position.tick % options.refill_every == 0) top_up_food(tick.position, options);
}

}  // namespace snakepit::classic
