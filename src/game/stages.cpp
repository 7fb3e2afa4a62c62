#include "game/stages.h"

#include <algorithm>
#include <bitset>
#include <utility>

namespace snakepit::stages {
namespace {

using SeatSet = std::bitset<kMaxSeats>;

struct Collision {
  Cause cause;
  std::optional<Seat> by;
};

Tick::Corpse kill(Tick& tick, Seat seat, const Collision& collision) {
  Snake& snake = tick.position.snakes[seat];
  snake.death =
      Death{tick.position.tick, collision.cause, collision.by, snake.head(), snake.length()};
  snake.shield_ticks = snake.cooldown = 0;
  return {std::exchange(snake.body, {}), snake.score};
}

bool swapped_heads(const Tick& tick, Seat first, Seat second) {
  const Snake& one = tick.position.snakes[first];
  const Snake& other = tick.position.snakes[second];
  return !tick.stands_still[first] && !tick.stands_still[second] &&
         one.heading == opposite(other.heading) &&
         neighbour(other.head(), one.heading) == one.head();
}

// Few heads touch anything, and this clears the rest in one pass over the bodies, with no branch.
SeatSet heads_touching_others(const std::vector<Snake>& snakes) {
  std::array<SeatSet, kRows + 2> in_row{};  // from -1, as a head may have left the board
  std::array<SeatSet, kColumns + 2> in_column{};
  const auto line = [](int number) { return static_cast<std::size_t>(number) + 1; };
  for (Seat seat = 0; seat < snakes.size(); ++seat) {
    if (!snakes[seat].alive()) continue;
    in_row[line(snakes[seat].head().row)][seat] = true;
    in_column[line(snakes[seat].head().column)][seat] = true;
  }
  SeatSet touching;
  for (Seat seat = 0; seat < snakes.size(); ++seat) {
    // A snake of one cell leaves no neck for the head that it swapped with to touch.
    if (snakes[seat].body.size() == 1) return touching.set();
    SeatSet on_this;
    for (const Cell cell : snakes[seat].body)
      on_this |= in_row[line(cell.row)] & in_column[line(cell.column)];
    on_this[seat] = false;
    touching |= on_this;
  }
  return touching;
}

// A head is blamed before a body.
std::optional<Collision> collision_with_snake(const Tick& tick, Seat seat) {
  const std::vector<Snake>& snakes = tick.position.snakes;
  const Cell head = snakes[seat].head();
  std::optional<Collision> collision;
  for (Seat other = 0; other < snakes.size(); ++other) {
    if (other == seat || !snakes[other].alive()) continue;
    if (snakes[other].head() == head || swapped_heads(tick, seat, other)) {
      return Collision{Cause::head, other};
    }
    if (!collision && std::ranges::count(snakes[other].body, head) > 0) {
      collision = Collision{Cause::body, other};
    }
  }
  return collision;
}

}  // namespace

void remove_faulted(Tick& tick) {
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (snake.alive() && !tick.answers[seat] && ++snake.faults > tick.settings.faults_allowed) {
      kill(tick, seat, {Cause::fault, std::nullopt});
    }
  }
}

void move_snakes(Tick& tick) {
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (!snake.alive() || tick.stands_still[seat]) continue;
    const Move answer = tick.answers[seat].value_or(toward(snake.heading));
    if (answer != Move::shield && answer != toward(opposite(snake.heading))) {
      snake.heading = static_cast<Heading>(answer);
    }
    snake.body.insert(snake.body.begin(), neighbour(snake.head(), snake.heading));
    if (snake.growth > 0) {
      --snake.growth;
    } else {
      snake.body.pop_back();
    }
  }
}

void judge_collisions(Tick& tick, Hazard hazard) {
  const std::vector<Snake>& snakes = tick.position.snakes;
  const SeatSet touching = heads_touching_others(snakes);
  std::vector<std::pair<Seat, Collision>> doomed;
  for (Seat seat = 0; seat < snakes.size(); ++seat) {
    const Snake& snake = snakes[seat];
    if (!snake.alive()) continue;
    std::optional<Collision> collision;
    if (!on_board(snake.head())) {
      collision = {Cause::wall, std::nullopt};
    } else if (touching[seat] && !snake.shielded()) {
      collision = collision_with_snake(tick, seat);
    }
    if (!collision && hazard != nullptr) {
      if (const std::optional<Cause> cause = hazard(tick.position, seat))
        collision = {*cause, std::nullopt};
    }
    if (collision) doomed.emplace_back(seat, *collision);
  }
  for (const auto& [seat, collision] : doomed) tick.corpses.push_back(kill(tick, seat, collision));
}

void clear_eaten(Tick& tick) {
  for (const Snake& snake : tick.position.snakes) {
    if (snake.alive()) tick.position.food[snake.head()] = Food::none;
  }
}

void count_down_shields(Tick& tick) {
  for (Snake& snake : tick.position.snakes) {
    if (snake.shielded()) --snake.shield_ticks;
    if (snake.cooldown > 0) --snake.cooldown;
  }
}

void drop_beans(Tick& tick, int max_worth) {
  if (tick.corpses.empty()) return;
  const Board<bool> under_survivor = cells_under_snakes(tick.position);
  const Board<Food> earlier_food = tick.position.food;
  for (const Tick::Corpse& corpse : tick.corpses) {
    Board<bool> used;
    int left = corpse.score;
    for (const Cell cell : corpse.body) {
      if (left == 0) break;
      if (!on_board(cell) || used[cell] || under_survivor[cell] ||
          earlier_food[cell] != Food::none || is_furnished(tick.position, cell)) {
        continue;
      }
      const int worth = std::min(left, max_worth);
      Food& food = tick.position.food[cell];
      food = bean(std::max(worth, worth_of(food)));
      used[cell] = true;
      left -= worth;
    }
  }
}

}  // namespace snakepit::stages
