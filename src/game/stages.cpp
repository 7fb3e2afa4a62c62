#include "game/stages.h"

#include <algorithm>
#include <utility>

namespace snakepit::stages {
namespace {

using SeatSet = std::uint32_t;  // a bit for each
static_assert(kMaxSeats <= 32);

struct Collision {
  Cause cause;
  std::optional<Seat> by;
};

bool swapped_heads(const Tick& tick, Seat first, Seat second) {
  const Snake& one = tick.position.snakes[first];
  const Snake& other = tick.position.snakes[second];
  return !tick.stands_still[first] && !tick.stands_still[second] &&
         one.heading == opposite(other.heading) &&
         neighbour(other.head(), one.heading) == one.head();
}

// Few heads touch anything, and this clears the rest in one pass over the bodies, with no branch.
SeatSet heads_touching_others(const std::vector<Snake>& snakes) {
  std::array<SeatSet, kMaxBoardSide + 2> in_row{};  // from -1, as a head may have left the board
  std::array<SeatSet, kMaxBoardSide + 2> in_column{};
  const auto line = [](int number) { return static_cast<std::size_t>(number) + 1; };
  for (Seat seat = 0; seat < snakes.size(); ++seat) {
    if (!snakes[seat].alive()) continue;
    in_row[line(snakes[seat].head().row)] |= 1U << seat;
    in_column[line(snakes[seat].head().column)] |= 1U << seat;
  }
  SeatSet touching = 0;
  for (Seat seat = 0; seat < snakes.size(); ++seat) {
    // A snake of one cell leaves no neck for the head that it swapped with to touch.
    if (snakes[seat].body.size() == 1) return ~SeatSet{0};
    SeatSet on_this = 0;
    for (const Cell cell : snakes[seat].body)
      on_this |= in_row[line(cell.row)] & in_column[line(cell.column)];
    touching |= on_this & ~(1U << seat);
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

Tick::Corpse kill(Tick& tick, Seat seat, Cause cause, std::optional<Seat> by) {
  Snake& snake = tick.position.snakes[seat];
  snake.death = Death{tick.position.tick, cause, by, snake.head(), snake.length()};
  snake.shield_ticks = 0;
  return {std::exchange(snake.body, {}), snake.score};
}

void remove_faulted(Tick& tick) {
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (snake.alive() && !tick.answers[seat] && ++snake.faults > tick.settings.faults_allowed) {
      kill(tick, seat, Cause::fault);
    }
  }
}

void move_snakes(Tick& tick) {
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (!snake.alive() || tick.stands_still[seat]) continue;
    const Move answer = tick.answers[seat].value_or(toward(snake.heading));
    if (answer != Move::shield &&
        (answer != toward(opposite(snake.heading)) || tick.position.ruleset->answers.can_reverse)) {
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
    if (!tick.position.board().contains(snake.head())) {
      collision = {Cause::wall, std::nullopt};
    } else if ((touching >> seat & 1U) != 0 && !snake.shielded()) {
      collision = collision_with_snake(tick, seat);
    }
    if (!collision && hazard != nullptr) {
      if (const std::optional<Cause> cause = hazard(tick.position, seat))
        collision = {*cause, std::nullopt};
    }
    if (collision) doomed.emplace_back(seat, *collision);
  }
  for (const auto& [seat, collision] : doomed)
    tick.corpses.push_back(kill(tick, seat, collision.cause, collision.by));
}

void clear_eaten(Tick& tick) {
  for (const Snake& snake : tick.position.snakes) {
    if (snake.alive()) tick.position.food[snake.head()] = Food::none;
  }
}

void count_down_shields(Tick& tick) {
  for (Snake& snake : tick.position.snakes) {
    if (snake.shielded()) --snake.shield_ticks;
  }
}

void drop_beans(Tick& tick, int max_worth, std::span<const Cell> taken) {
  if (tick.corpses.empty()) return;
  const BoardSize board = tick.position.board();
  Board<bool> barred = cells_under_snakes(tick.position);
  for (const Cell cell : taken) barred[cell] = true;
  const Board<Food> earlier_food = tick.position.food;
  for (const Tick::Corpse& corpse : tick.corpses) {
    Board<bool> used(board);
    int left = corpse.score;
    for (const Cell cell : corpse.body) {
      if (left == 0) break;
      if (!board.contains(cell) || used[cell] || barred[cell] || earlier_food[cell] != Food::none)
        continue;
      const int worth = std::min(left, max_worth);
      Food& food = tick.position.food[cell];
      food = bean(std::max(worth, worth_of(food)));
      used[cell] = true;
      left -= worth;
    }
  }
}

}  // namespace snakepit::stages
