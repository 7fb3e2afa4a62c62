#include "rulesets/classic/food.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "game/stages.h"

namespace snakepit::classic {
namespace {

constexpr int kPointsForACell = 10;
constexpr int kCellsForGrowthBean = 2;

constexpr std::array kKinds{bean(1), bean(2), bean(3), bean(5), Food::growth, Food::shield};

// In whole millionths, so that the draw is the same on every machine.
std::array<std::uint64_t, kKinds.size()> weights_of(const Settings& settings) {
  const auto whole = [](double weight) {
    return static_cast<std::uint64_t>(std::ceil(weight * 1e6));
  };
  return {whole(settings.bean1_weight),  whole(settings.bean2_weight),
          whole(settings.bean3_weight),  whole(settings.bean5_weight),
          whole(settings.growth_weight), whole(settings.shield_weight)};
}

// How far from the edges new food keeps, in rows and columns.
Cell food_margin(int tick, const Settings& settings) {
  if (!settings.food_narrows) return {0, 0};
  return {tick >= 120 ? 5 : 0, tick >= 80 ? 10 : 0};
}

}  // namespace

void check_weights(const Settings& settings) {
  if (std::ranges::max(weights_of(settings)) == 0) {
    throw InputError(
        "food.bean1, food.bean2, food.bean3, food.bean5, food.growth and food.shield are all 0; "
        "give one a weight, or set food_count=0 for a game without food");
  }
}

void top_up_food(Position& position, const Settings& settings) {
  const auto lying = std::ssize(kAllCells) - std::ranges::count(position.food, Food::none);
  if (lying >= settings.food_count) return;

  const Board<bool> under_snake = cells_under_snakes(position);
  const Cell margin = food_margin(position.tick, settings);
  std::array<Cell, kAllCells.size()> free;
  std::size_t free_count = 0;
  for (int row = margin.row; row < kRows - margin.row; ++row) {
    for (int column = margin.column; column < kColumns - margin.column; ++column) {
      const Cell cell(row, column);
      free[free_count] = cell;
      free_count +=
          static_cast<std::size_t>(!under_snake[cell] && position.food[cell] == Food::none);
    }
  }

  const auto weights = weights_of(settings);
  Random random = position.random(Stream::food);
  for (auto missing = settings.food_count - lying; missing > 0 && free_count > 0; --missing) {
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
  if (tick.position.tick % tick.settings.refill_every == 0)
    top_up_food(tick.position, tick.settings);
}

}  // namespace snakepit::classic
