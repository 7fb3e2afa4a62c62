#include <algorithm>

#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

constexpr int kFirstChestTick = 120;
constexpr int kSecondChestTick = 220;
constexpr int kLeastChestWorth = 30;
constexpr int kMostChestWorth = 75;
constexpr int kKeyTicks = 30;
constexpr Stream kChestStream{5};

// One of those that `merit` likes best, by lot.
template <typename Merit>
std::optional<Cell> draw_best(const std::vector<Cell>& cells, Random& random, Merit merit) {
  std::vector<Cell> best;
  for (const Cell cell : cells) {
    if (!best.empty() && merit(cell) > merit(best[0])) best.clear();
    if (best.empty() || merit(cell) == merit(best[0])) best.push_back(cell);
  }
  return best.empty() ? std::nullopt : std::optional(best[random.below(best.size())]);
}

int worth_of_chest(const Position& position, const Options& options) {
  const auto others = static_cast<std::int64_t>(position.snakes.size()) - 1;
  std::int64_t total = 0;
  for (const Snake& snake : position.snakes) total += snake.score;
  const std::int64_t leader = std::ranges::max(position.snakes, {}, &Snake::score).score;
  const std::int64_t bonus =
      others == 0 ? 0 : 6 * (leader * others - (total - leader)) / (10 * others);
  return static_cast<int>(
      std::clamp<std::int64_t>(options.chest_base + bonus, kLeastChestWorth, kMostChestWorth));
}

// The nearest empty cell, inside the zone if that is no further. Where there is none, `near`.
Cell landing_near(const Position& position, Cell near) {
  Random random = position.random(kChestStream, static_cast<Seat>(kBoard.number_of(near)) + 1);
  const auto merit = [&](Cell cell) {
    return std::pair(-distance(cell, near), state_of(position).now.contains(cell));
  };
  return draw_best(empty_cells(position, {}), random, merit).value_or(near);
}

void follow_holder(Position& position, ChestKey& key) {
  const Snake& holder = position.snakes[*key.holder];
  if (holder.alive()) {
    key.cell = holder.head();
    if (--key.ticks_left == 0) key = {landing_near(position, key.cell), std::nullopt, 0};
    return;
  }
  // A head that hit the wall leaves it on the last cell before.
  const Cell cell = kBoard.contains(holder.death->cell) ? holder.death->cell : key.cell;
  const bool is_taken = std::ranges::count(furnished_cells(state_of(position)), cell) > 0;
  key = {is_taken ? landing_near(position, cell) : cell, std::nullopt, 0};
}

// Of two heads on one key neither takes it, since a seat must give no edge.
void offer(Position& position, ChestKey& key) {
  std::vector<Seat> takers;
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const Snake& snake = position.snakes[seat];
    if (snake.alive() && snake.head() == key.cell && !state_of(position).holds_key(seat))
      takers.push_back(seat);
  }
  if (takers.size() == 1) key = {key.cell, takers[0], kKeyTicks};
}

}  // namespace

std::vector<Cell> furnished_cells(const State& zone) {
  std::vector<Cell> cells;
  if (zone.chest) cells.push_back(zone.chest->cell);
  for (const ChestKey& key : zone.keys) {
    if (!key.holder) cells.push_back(key.cell);
  }
  return cells;
}

std::vector<Cell> empty_cells(const Position& position, const Area& area) {
  Board<bool> taken = cells_under_snakes(position);
  for (const Cell cell : furnished_cells(state_of(position))) taken[cell] = true;
  return cells_in(area,
                  [&](Cell cell) { return !taken[cell] && position.food[cell] == Food::none; });
}

// Whoever is on it and lives has a key.
void open_chest(Tick& tick) {
  State& zone = state_of(tick.position);
  if (!zone.chest) return;
  const Chest chest = *zone.chest;
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    const Snake& snake = tick.position.snakes[seat];
    if (!snake.alive() || snake.head() != chest.cell) continue;
    add_points(tick.position, seat, chest.worth);
    zone.chest.reset();
    zone.keys.clear();
    zone.was_chest_opened = true;
  }
}

void move_keys(Tick& tick) {
  for (ChestKey& key : state_of(tick.position).keys) {
    if (key.holder) follow_holder(tick.position, key);
  }
  for (ChestKey& key : state_of(tick.position).keys) {
    if (!key.holder) offer(tick.position, key);
  }
}

// Both lie where the coming shrinking will leave them in reach, if there is room.
void bring_chest_when_due(Tick& tick) {
  Position& position = tick.position;
  State& zone = state_of(position);
  const bool is_due = position.tick == kFirstChestTick ||
                      (position.tick == kSecondChestTick && zone.was_chest_opened);
  if (!is_due || zone.chest) return;
  Random random = position.random(kChestStream);
  const std::optional<Cell> place =
      draw_best(empty_cells(position, zone.now), random, [&](Cell cell) {
        int room = options_of(tick.settings).chest_distance;
        for (const Snake& snake : position.snakes) {
          if (snake.alive()) room = std::min(room, distance(cell, snake.head()));
        }
        return std::pair(room, zone.final.area.contains(cell));
      });
  if (!place) return;
  zone.chest = {*place, worth_of_chest(position, options_of(tick.settings))};
  const auto living = std::ranges::count_if(position.snakes, &Snake::alive);
  for (auto keys = std::clamp<std::ptrdiff_t>(living / 2, 2, kMaxKeys); keys > 0; --keys) {
    const std::optional<Cell> cell =
        draw_best(empty_cells(position, zone.now), random, [&](Cell each) {
          return std::pair(std::min(distance(each, *place), options_of(tick.settings).key_distance),
                           zone.final.area.contains(each));
        });
    if (cell) zone.keys.push_back({*cell, std::nullopt, 0});
  }
}

}  // namespace snakepit::zone
