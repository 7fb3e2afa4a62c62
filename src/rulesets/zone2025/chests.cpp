#include <cmath>

#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

// The ticks on which a chest may come, one for each chest of a game.
struct Window {
  int first_tick;
  int last_tick;
  int likeliest_tick;
  int width;

  double chance_on(int tick) const {
    const double off = static_cast<double>(tick - likeliest_tick) / width;
    return 0.02 + 0.13 * std::exp(-3 * off * off);
  }
};
constexpr std::array<Window, 2> kWindows{{{110, 150, 120, 20}, {205, 255, 220, 25}}};

// Breadth first, up to `most_steps` from `cells`, which come first.
std::vector<Cell> cells_reached(std::vector<Cell> cells, int most_steps, Board<bool> barred) {
  for (const Cell cell : cells) barred[cell] = true;
  std::size_t next = 0;
  for (int step = 0; step < most_steps; ++step) {
    for (const std::size_t end = cells.size(); next < end; ++next) {
      for (const Heading heading : {Heading::right, Heading::left, Heading::down, Heading::up}) {
        const Cell cell = neighbour(cells[next], heading);
        if (kBoard.contains(cell) && !std::exchange(barred[cell], true)) cells.push_back(cell);
      }
    }
  }
  return cells;
}

// In the course's engine, a way keeps inside the zone and also goes round the long dead.
bool is_chest_out_of_reach(const Turn& turn) {
  const State& state = turn.state;
  const std::vector<Cell> keys = state.key_cells(false);
  if (keys.empty()) return false;
  Board<bool> barred = turn.cells_under_all_snakes();
  for (const Cell cell : cells_between({}, state.now)) barred[cell] = true;
  for (const Seat seat : state.order) {
    if (turn.position.snakes[seat].alive()) continue;
    for (const Cell cell : state.records[seat].last_body) barred[cell] = true;
  }
  const std::vector<Cell> reached = cells_reached(turn.heads(), 12, barred);
  return std::ranges::none_of(keys, [&](Cell key) {
    return state.now.contains(key) && std::ranges::count(reached, key) > 0;
  });
}

// The first of those who are level. Some snake must be alive.
const Snake& leader_of(const Turn& turn) {
  return turn.position.snakes[*std::ranges::max_element(turn.state.order, {}, [&](Seat seat) {
    const Snake& snake = turn.position.snakes[seat];
    return snake.alive() ? snake.score : -1;
  })];
}

int chest_worth(const Turn& turn) {
  const Snake& leader = leader_of(turn);
  int others = 0;
  int sum = 0;
  for (const Snake& snake : turn.position.snakes) {
    if (!snake.alive() || &snake == &leader) continue;
    ++others;
    sum += snake.score;
  }
  return others == 0 ? 20 : std::min(20 + (leader.score * others - sum) / (2 * others), 40);
}

int distance_to_nearest(std::span<const Cell> heads, Cell cell) {
  int nearest = kBoard.rows + kBoard.columns;
  for (const Cell head : heads) nearest = std::min(nearest, distance(head, cell));
  return nearest;
}

std::vector<ChestSpot> chest_spots(const Turn& turn) {
  constexpr int kMargin = 5;
  const Area& zone = turn.state.now;
  const Cell middle((zone.top + zone.bottom) / 2, (zone.left + zone.right) / 2);
  const Cell leader = leader_of(turn).head();
  const std::vector<Cell> heads = turn.heads();
  const Board<bool> taken = turn.cells_taken();
  const Area inner{zone.left + kMargin, zone.top + kMargin, zone.right - kMargin,
                   zone.bottom - kMargin};
  std::vector<ChestSpot> spots;
  for (const Cell cell : cells_in(inner, [&](Cell each) { return !taken[each]; })) {
    const int nearest = distance_to_nearest(heads, cell);
    if (nearest >= 3)
      spots.push_back({cell, 20 * nearest - 3 * distance(cell, leader) - distance(cell, middle)});
  }
  std::ranges::stable_sort(spots, std::greater(), &ChestSpot::merit);
  return spots;
}

void scatter_keys(Turn& turn, Cell chest) {
  const std::vector<Cell> heads = turn.heads();
  const Board<bool> taken = turn.cells_taken();
  std::vector<Cell> allowed = cells_in(turn.state.now, [&](Cell cell) {
    const int way = distance(cell, chest);
    return !taken[cell] && way >= 12 && way <= 25 && distance_to_nearest(heads, cell) >= 5;
  });
  const std::size_t count = std::clamp<std::size_t>(heads.size() / 2, 2, kMaxKeys);
  for (const Cell cell : turn.draws.key_cells(std::move(allowed), count))
    turn.state.keys.push_back({cell, std::nullopt, 0});
}

std::optional<Cell> place_for_key(const Turn& turn, Cell head, Heading heading) {
  const State& state = turn.state;
  Board<bool> taken = turn.cells_under_all_snakes();
  for (const Item& item : state.items) taken[item.cell] = true;
  for (const ChestKey& key : state.keys) taken[key.cell] = true;
  const bool is_upright = heading == Heading::up || heading == Heading::down;
  std::vector<Cell> cells = cells_reached({head}, 3, Board<bool>(kBoard));
  cells.insert(cells.begin(), {neighbour(head, is_upright ? Heading::left : Heading::up),
                               neighbour(head, is_upright ? Heading::right : Heading::down)});
  const auto found = std::ranges::find_if(
      cells, [&](Cell cell) { return state.now.contains(cell) && !taken[cell]; });
  return found == cells.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

void bring_chest(Turn& turn) {
  State& state = turn.state;
  if (state.chests_seen >= std::ssize(kWindows)) return;
  const Window& window = kWindows[static_cast<std::size_t>(state.chests_seen)];
  if (turn.number < window.first_tick || turn.number > window.last_tick ||
      turn.number >= turn.tick.settings.ticks || !anyone_alive(turn.position))
    return;
  if (state.chest && !is_chest_out_of_reach(turn)) return;
  if (!turn.draws.chest_comes(window.chance_on(turn.number))) return;
  const std::vector<ChestSpot> spots = chest_spots(turn);
  if (spots.empty()) return;
  ++state.chests_seen;
  state.keys.clear();
  state.chest = {turn.draws.chest_cell(spots), chest_worth(turn)};
  scatter_keys(turn, state.chest->cell);
}

void age_keys(Turn& turn) {
  for (const Seat seat : turn.state.order) {
    const auto key = std::ranges::find(turn.state.keys, std::optional(seat), &ChestKey::holder);
    if (key != turn.state.keys.end() && --key->ticks_left == 0) drop_key(turn, seat);
  }
}

void drop_key(Turn& turn, Seat seat) {
  std::vector<ChestKey>& keys = turn.state.keys;
  const auto key = std::ranges::find(keys, std::optional(seat), &ChestKey::holder);
  if (key == keys.end()) return;
  const Snake& snake = turn.position.snakes[seat];
  const Cell head = key->cell;
  keys.erase(key);
  const std::optional<Cell> cell = place_for_key(turn, head, snake.heading);
  if (cell || !snake.alive()) keys.push_back({cell.value_or(head), std::nullopt, 0});
}

void take_key(Turn& turn, Seat seat, Cell head) {
  std::vector<ChestKey>& keys = turn.state.keys;
  const auto is_here = [&](const ChestKey& key) { return !key.holder && key.cell == head; };
  const auto key = std::ranges::find_if(keys, is_here);
  if (key == keys.end()) return;
  if (turn.position.snakes[seat].alive()) {
    *key = {head, seat, kKeyTicks};
  } else if (std::ranges::count_if(keys, is_here) > std::ranges::count(turn.fresh_keys, head)) {
    keys.erase(key);
  }
}

void sort_keys(State& state) {
  std::ranges::stable_sort(state.keys, {}, [&](const ChestKey& key) {
    return key.holder ? std::ranges::find(state.order, *key.holder) - state.order.begin() : -1;
  });
}

}  // namespace snakepit::zone2025
