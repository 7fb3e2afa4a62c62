// The start, and the steps of a tick.

#include <cmath>
#include <numbers>

#include "game/stages.h"
#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

// On a circle, facing its middle.
void place_snake(Snake& snake, std::size_t place, std::size_t count) {
  const double angle =
      2 * std::numbers::pi * static_cast<double>(place) / static_cast<double>(count);
  const auto right = static_cast<int>(std::lround(10 * std::cos(angle)));
  const auto down = static_cast<int>(std::lround(10 * std::sin(angle)));
  const bool is_level =
      std::abs(right) == std::abs(down) ? right * down < 0 : std::abs(right) > std::abs(down);
  snake.heading = is_level ? (right > 0 ? Heading::left : Heading::right)
                           : (down > 0 ? Heading::up : Heading::down);
  snake.body = {Cell(15 + down, 20 + right)};
  while (snake.length() < kStartLength)
    snake.body.push_back(neighbour(snake.body.back(), opposite(snake.heading)));
  snake.shield_ticks = kStartShield;
}

// Its remains fall where it was before its last move.
void note_death(Turn& turn, Seat seat, Tick::Corpse corpse) {
  Record record = std::exchange(turn.state.records[seat], {.last_body = corpse.body});
  if (record.last_body.empty()) record.last_body = corpse.body;
  turn.fallen.push_back({seat, corpse.score, std::move(corpse.body), std::move(record.last_body)});
}

void remove_with_key(Turn& turn, Seat seat, Cause cause) {
  note_death(turn, seat, stages::kill(turn.tick, seat, cause));
  std::erase_if(turn.state.keys, [&](const ChestKey& key) { return key.holder == seat; });
}

void remove_faulted(Turn& turn) {
  for (const Seat seat : turn.state.order) {
    Snake& snake = turn.position.snakes[seat];
    if (snake.alive() && !turn.tick.answers[seat] &&
        ++snake.faults > turn.tick.settings.faults_allowed)
      remove_with_key(turn, seat, Cause::fault);
  }
}

// A shield counts down once the tick has been judged, so a new one has a tick more here.
void raise_shields(Turn& turn) {
  for (const Seat seat : turn.state.order) {
    Snake& snake = turn.position.snakes[seat];
    int& cooldown = turn.state.records[seat].cooldown;
    if (snake.alive() && turn.tick.answers[seat] == Move::shield && cooldown == 0 &&
        snake.score >= kShieldPrice && turn.number >= kFirstShieldTick) {
      snake.score -= kShieldPrice;
      snake.shield_ticks = kShieldTicks + 1;
      cooldown = kShieldCooldown;
      turn.tick.stands_still[seat] = true;
    } else if (!snake.shielded() && cooldown > 0) {
      --cooldown;
    }
  }
}

void move_snake(Turn& turn, Seat seat) {
  Snake& snake = turn.position.snakes[seat];
  Record& record = turn.state.records[seat];
  const Move answer = turn.tick.answers[seat].value_or(Move::shield);
  if (answer != Move::shield && answer != toward(opposite(snake.heading)))
    snake.heading = static_cast<Heading>(answer);
  record.last_body = snake.body;
  const Cell head = neighbour(snake.head(), snake.heading);
  if (!kBoard.contains(head)) {
    remove_with_key(turn, seat, Cause::wall);
    if (snake.death) snake.death->cell = head;
    return;
  }
  snake.body.insert(snake.body.begin(), head);
  const int most =
      kStartLength + snake.score / kPointsForCell + kCellsForGrowthBean * record.growth_beans;
  snake.body.resize(static_cast<std::size_t>(std::min(snake.length(), most)));
  for (ChestKey& key : turn.state.keys) {
    if (key.holder == seat) key.cell = head;
  }
}

void move_snakes(Turn& turn) {
  for (const Seat seat : turn.state.order) {
    if (turn.position.snakes[seat].alive() && !turn.tick.stands_still[seat]) move_snake(turn, seat);
  }
}

bool is_on_chest_without_key(const State& state, Seat seat, Cell head) {
  return state.chest && state.chest->cell == head && !state.holds_key(seat);
}

void judge_collisions(Turn& turn) {
  std::array<bool, kMaxSnakes> was_alive{};
  for (const Seat seat : turn.state.order) {
    was_alive[seat] = turn.position.snakes[seat].alive();
    turn.had_key[seat] = turn.state.holds_key(seat);
  }
  stages::judge_collisions(turn.tick, [](const Position& at, Seat seat) {
    return is_on_chest_without_key(state_of(at), seat, at.snakes[seat].head())
               ? std::optional(kHitChest)
               : std::nullopt;
  });
  auto corpse = turn.tick.corpses.begin();
  for (Seat seat = 0; seat < turn.position.snakes.size(); ++seat) {
    std::optional<Death>& death = turn.position.snakes[seat].death;
    if (!was_alive[seat] || !death) continue;
    if (is_on_chest_without_key(turn.state, seat, death->cell)) {
      death->cause = kHitChest;
      death->by.reset();
    }
    note_death(turn, seat, std::move(*corpse++));
  }
}

// In the course's order, but of heads that have met, the later snake's first.
void drop_keys_of_collided(Turn& turn) {
  const std::vector<Seat>& order = turn.state.order;
  const auto older = std::ssize(turn.state.key_cells(false));
  for (auto first = order.begin(); first != order.end(); ++first) {
    const Fallen* one = turn.fallen_in(*first);
    if (one == nullptr || !turn.state.holds_key(*first)) continue;
    for (auto later = order.end() - 1; later != first; --later) {
      const Fallen* other = turn.fallen_in(*later);
      if (other != nullptr && other->body.front() == one->body.front()) drop_key(turn, *later);
    }
    drop_key(turn, *first);
  }
  turn.fresh_keys = turn.state.key_cells(false);
  turn.fresh_keys.erase(turn.fresh_keys.begin(), turn.fresh_keys.begin() + older);
}

void take(Turn& turn) {
  State& state = turn.state;
  for (const Seat seat : state.order) {
    Snake& snake = turn.position.snakes[seat];
    const Fallen* fallen = turn.fallen_in(seat);
    const bool died_on_snake = fallen != nullptr && snake.death && snake.death->by;
    if (!snake.alive() && !died_on_snake) continue;
    const Cell head = died_on_snake ? fallen->body.front() : snake.head();
    eat(turn, seat, head);
    if (!turn.had_key[seat]) take_key(turn, seat, head);
    if (state.chest && state.chest->cell == head && state.holds_key(seat)) {
      snake.score += state.chest->worth;
      state.chest.reset();
      state.keys.clear();
    }
  }
}

void remove_those_outside(Turn& turn) {
  for (const Seat seat : turn.state.order) {
    const Snake& snake = turn.position.snakes[seat];
    if (!snake.alive() || snake.shielded() || turn.state.now.contains(snake.head())) continue;
    note_death(turn, seat, stages::kill(turn.tick, seat, kLeftZone));
    drop_key(turn, seat);
  }
}

void count_down_shields(Turn& turn) {
  stages::count_down_shields(turn.tick);
}

// What follows belongs to the next tick, since its input shows the outcome.
void begin_next_tick(Turn& turn) {
  ++turn.number;
  turn.fallen.clear();
}

void shrink(Turn& turn) {
  State& state = turn.state;
  const Area before = state.now;
  update_zone(state, turn.number);
  if (state.now != before)
    std::erase_if(state.items, [&](const Item& item) { return !state.now.contains(item.cell); });
}

constexpr std::array kSteps{
    remove_faulted,
    raise_shields,
    move_snakes,
    judge_collisions,
    drop_keys_of_collided,
    take,
    remove_those_outside,
    count_down_shields,
    add_food,
    age_food,
    drop_remains,
    begin_next_tick,
    shrink,
    bring_chest,
    age_keys,
};

}  // namespace

const Fallen* Turn::fallen_in(Seat seat) const {
  const auto found = std::ranges::find(fallen, seat, &Fallen::seat);
  return found == fallen.end() ? nullptr : &*found;
}

Board<bool> Turn::cells_under_all_snakes() const {
  Board<bool> taken = cells_under_snakes(position);
  for (const Fallen& dead : fallen) {
    for (const Cell cell : dead.body) taken[cell] = true;
  }
  return taken;
}

Board<bool> Turn::cells_taken() const {
  Board<bool> taken = cells_under_all_snakes();
  for (const Item& item : state.items) taken[item.cell] = true;
  for (const ChestKey& key : state.keys) taken[key.cell] = true;
  if (state.chest) taken[state.chest->cell] = true;
  return taken;
}

std::vector<Cell> Turn::heads() const {
  std::vector<Cell> cells;
  for (const Seat seat : state.order) {
    if (position.snakes[seat].alive()) cells.push_back(position.snakes[seat].head());
  }
  return cells;
}

void update_zone(State& state, int tick) {
  state.now = zone_at(tick);
  state.next = state.final = {-1, state.now};
  for (const ZoneStep& step : kZoneSteps) {
    if (step.tick <= tick) continue;
    if (state.next.tick < 0) state.next = {step.tick, step.area};
    if (state.final.tick < 0 && step.ends_shrinking) state.final = {step.tick, step.area};
  }
}

void set_up(Position& position, Draws& draws) {
  const std::size_t count = position.snakes.size();
  State state;
  state.order = draws.order(count);
  state.records.resize(count);
  for (std::size_t place = 0; place < count; ++place)
    place_snake(position.snakes[state.order[place]], place, count);
  for (const Item& item : draws.starting_items()) add_new_item(state, item);
  update_zone(state, 0);
  position.state = AnyValue::of(std::move(state));
  show_items(position);
}

void play_tick(Tick& tick, Draws& draws) {
  Turn turn{tick, tick.position, state_of(tick.position), draws, tick.position.tick - 1};
  for (const auto step : kSteps) step(turn);
  sort_keys(turn.state);
  show_items(tick.position);
}

}  // namespace snakepit::zone2025
