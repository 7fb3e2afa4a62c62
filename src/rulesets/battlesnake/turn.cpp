#include <algorithm>
#include <bit>
#include <utility>

#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {
namespace {

// With no branch for each cell, since this is most of a turn's work.
bool is_behind_head(Cell cell, std::span<const Cell> body) {
  unsigned matches = 0;
  for (const Cell part : body.subspan(1))
    matches |= static_cast<unsigned>(std::bit_cast<std::uint32_t>(part) ==
                                     std::bit_cast<std::uint32_t>(cell));
  return matches != 0;
}

// One turn's steps, in their order. A snake's score is its length.
class Turn {
 public:
  explicit Turn(Tick& tick)
      : position_(tick.position),
        snakes_(position_.snakes),
        options_(tick.settings.options.as<Options>()),
        state_(position_.state.as<State>()) {}

  void move_and_eat(Seat seat, std::optional<Move> answer) {
    Snake& snake = snakes_[seat];
    const BoardSize board = position_.board();
    if (answer && answer != Move::shield) snake.heading = static_cast<Heading>(*answer);
    snake.faults += answer ? 0 : 1;
    const Cell head = step(snake.head(), snake.heading, board, options_.wraps());
    std::shift_right(snake.body.begin(), snake.body.end(), 1);
    snake.body[0] = head;
    int& health = state_.health[seat];
    --health;
    if (board.contains(head) && position_.food[head] != Food::none) {
      health = kFullHealth;
      return grow(snake);
    }
    for (auto left = std::ranges::count(state_.hazards, head); left > 0; --left) {
      health = std::clamp(health - options_.hazard_damage, 0, kFullHealth);
      if (health == 0) return remove(seat, kHazard);
    }
    if (health <= 0) return remove(seat, kOutOfHealth);
    if (!board.contains(head)) remove(seat, Cause::wall);
  }

  void clear_food_and_collide() {
    std::vector<std::tuple<Seat, Cause, Seat>> losers;
    for (Seat seat = 0; seat < snakes_.size(); ++seat) {
      if (!snakes_[seat].alive()) continue;
      position_.food[snakes_[seat].head()] = Food::none;
      if (const auto [cause, by] = collision_of(seat); by) losers.emplace_back(seat, cause, *by);
    }
    for (const auto& [seat, cause, by] : losers) remove(seat, cause, by);
  }

  void constrict() {
    if (!options_.constricts()) return;
    std::ranges::fill(position_.food, Food::none);
    for (Seat seat = 0; seat < snakes_.size(); ++seat) {
      Snake& snake = snakes_[seat];
      if (!snake.alive()) continue;
      state_.health[seat] = kFullHealth;
      if (snake.body.size() < 2 || snake.body.back() != snake.body.end()[-2]) grow(snake);
    }
  }

 private:
  static void grow(Snake& snake) {
    snake.body.push_back(snake.body.back());
    snake.score = snake.length();
  }

  void remove(Seat seat, Cause cause, std::optional<Seat> by = {}) {
    Snake& snake = snakes_[seat];
    snake.death = Death{position_.tick, cause, by, snake.head(), snake.length()};
    state_.corpses[seat] = std::exchange(snake.body, {});
  }

  // With no culprit, there is none.
  std::pair<Cause, std::optional<Seat>> collision_of(Seat seat) const {
    const Cell head = snakes_[seat].head();
    std::optional<Seat> by_body;
    std::optional<Seat> by_head;
    const auto blame = [&](std::optional<Seat>& culprit, Seat other) {
      if (!culprit || snakes_[other].length() > snakes_[*culprit].length()) culprit = other;
    };
    for (Seat other = 0; other < snakes_.size(); ++other) {
      const std::vector<Cell>& body = snakes_[other].body;
      if (body.empty()) continue;
      if (is_behind_head(head, body)) {
        if (other == seat) return {kSelfCollision, seat};
        blame(by_body, other);
      } else if (other != seat && body[0] == head && body.size() >= snakes_[seat].body.size()) {
        blame(by_head, other);
      }
    }
    return by_body ? std::pair(Cause::body, by_body) : std::pair(Cause::head, by_head);
  }

  Position& position_;
  std::vector<Snake>& snakes_;
  const Options& options_;
  State& state_;
};

// The safe rectangle is read from the hazards, so that a logged board can be played on.
void shrink(State& state, BoardSize board, Heading side) {
  Board<bool> is_hazard(board);
  for (const Cell cell : state.hazards) is_hazard[cell] = true;
  int top = board.rows;
  int left = board.columns;
  int bottom = -1;
  int right = -1;
  for (const Cell cell : board) {
    if (is_hazard[cell]) continue;
    top = std::min<int>(top, cell.row);
    bottom = std::max<int>(bottom, cell.row);
    left = std::min<int>(left, cell.column);
    right = std::max<int>(right, cell.column);
  }
  if (side == Heading::up) ++top;
  if (side == Heading::down) --bottom;
  if (side == Heading::left) ++left;
  if (side == Heading::right) --right;
  state.hazards.clear();
  for (const Cell cell : board) {
    if (cell.row < top || cell.row > bottom || cell.column < left || cell.column > right)
      state.hazards.push_back(cell);
  }
}

// In a fork, a snake may lie where the recorded food came.
void play_recorded(Position& position, State& state) {
  const auto turn = state.origin->turns.find(position.tick);
  if (turn == state.origin->turns.end()) return;
  const Board<bool> is_taken = cells_under_snakes(position);
  for (const Cell cell : turn->second.new_food) {
    if (!is_taken[cell]) position.food[cell] = bean(1);
  }
  if (turn->second.hazards) state.hazards = *turn->second.hazards;
}

}  // namespace

void play_moves(Tick& tick) {
  Turn turn(tick);
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    if (tick.position.snakes[seat].alive()) turn.move_and_eat(seat, tick.answers[seat]);
  }
  turn.clear_food_and_collide();
  turn.constrict();
}

void play_chance(Tick& tick) {
  Position& position = tick.position;
  const auto& options = tick.settings.options.as<Options>();
  auto& state = position.state.as<State>();
  if (state.origin && position.tick <= state.origin->last_turn)
    return play_recorded(position, state);
  Random random = position.random(Stream::food);
  if (options.has_food()) {
    int lacking = options.minimum_food;
    for (const Food* food = position.food.begin(); lacking > 0; --lacking, ++food) {
      food = std::find(food, std::as_const(position.food).end(), bean(1));
      if (food == position.food.end()) break;
    }
    if (lacking > 0 || static_cast<int>(random.below(100)) + 1 < options.food_spawn_chance)
      add_food(position, std::max(lacking, 1), random);
  }
  if (options.shrinks() && position.tick % options.shrink_every == 0)
    shrink(state, position.board(), kHeadings[position.random(Stream::places).below(4)]);
}

}  // namespace snakepit::battlesnake
