#include "rulesets/zone2025/draws.h"

#include <numeric>

#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

constexpr Stream kChestStream{5};
constexpr int kClusterReach = 8;

struct Weights {
  int last_tick;
  std::array<std::uint64_t, 3> sorts;  // bean, growth bean, trap
  std::array<std::uint64_t, 4> points;
};

constexpr std::array kBeanPoints{1, 2, 3, 5};
constexpr auto kWeights = std::to_array<Weights>({{80, {55, 20, 0}, {55, 20, 5, 0}},
                                                  {200, {30, 12, 10}, {30, 25, 15, 8}},
                                                  {INT32_MAX, {20, 5, 15}, {20, 20, 25, 15}}});

// Takes one of those that `is_wanted`, or else any.
Cell take_cell(std::vector<Cell>& cells, Random& random, auto is_wanted) {
  const auto wanted = static_cast<std::uint64_t>(std::ranges::count_if(cells, is_wanted));
  std::uint64_t ahead = random.below(wanted > 0 ? wanted : cells.size());
  const auto found = std::ranges::find_if(
      cells, [&](Cell cell) { return (wanted == 0 || is_wanted(cell)) && ahead-- == 0; });
  const Cell cell = *found;
  cells.erase(found);
  return cell;
}

}  // namespace

bool FoodRoom::is_too_near_for_trap(Cell cell) const {
  return std::ranges::any_of(heads, [&](Cell head) { return within_square(cell, head, 4); });
}

SeededDraws::SeededDraws(const Position& position)
    : places_(position.random(Stream::places)),
      food_(position.random(Stream::food)),
      chests_(position.random(kChestStream)) {}

std::vector<Seat> SeededDraws::order(std::size_t snakes) {
  std::vector<Seat> seats(snakes);
  std::iota(seats.begin(), seats.end(), 0);
  places_.shuffle(seats);
  return seats;
}

std::vector<Item> SeededDraws::starting_items() {
  constexpr std::array kValues{1, 2, 3, kGrowthItem};
  constexpr std::array<std::uint64_t, 4> kOdds{55, 20, 5, 20};
  std::vector<Cell> cells = cells_in({}, [](Cell) { return true; });
  std::vector<Item> items(kItemsAtStart);
  for (Item& item : items)
    item = {take_cell(cells, food_, [](Cell) { return true; }), kValues[food_.weighted(kOdds)]};
  return items;
}

std::vector<Item> SeededDraws::new_items(FoodRoom room) {
  std::vector<Item> items;
  if (room.cells.empty()) return items;
  const Weights& weights = *std::ranges::lower_bound(kWeights, room.tick, {}, &Weights::last_tick);
  const Cell middle = room.cells[food_.below(room.cells.size())];
  std::array places{room.beans, room.growth_beans, room.traps};
  while (std::ssize(items) < kItemsAtOnce && !room.cells.empty()) {
    std::array odds = weights.sorts;
    for (std::size_t sort = 0; sort < odds.size(); ++sort) {
      if (places[sort] <= 0) odds[sort] = 0;
    }
    if (odds == decltype(odds){}) break;
    const std::size_t sort = food_.weighted(odds);
    --places[sort];
    Item item{take_cell(room.cells, food_,
                        [&](Cell cell) { return within_square(cell, middle, kClusterReach); })};
    if (sort == 0) item.value = kBeanPoints[food_.weighted(weights.points)];
    if (sort == 1) item.value = kGrowthItem;
    if (sort == 2) item.value = room.is_too_near_for_trap(item.cell) ? 1 : kTrapItem;
    items.push_back(item);
  }
  return items;
}

bool SeededDraws::chest_comes(double chance) {
  return static_cast<double>(chests_.fraction()) < chance;
}

Cell SeededDraws::chest_cell(std::span<const ChestSpot> best_first) {
  return best_first[chests_.below(std::min(best_first.size(), kBestChestSpots))].cell;
}

std::vector<Cell> SeededDraws::key_cells(std::vector<Cell> allowed, std::size_t count) {
  std::vector<Cell> cells;
  while (cells.size() < count && !allowed.empty()) {
    cells.push_back(allowed[chests_.below(allowed.size())]);
    std::erase_if(allowed, [&](Cell cell) { return distance(cell, cells.back()) < kKeysApart; });
  }
  return cells;
}

}  // namespace snakepit::zone2025
