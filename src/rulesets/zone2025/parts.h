#pragma once

#include "game/list_wire.h"
#include "rulesets/zone2025/draws.h"

// What the files of `zone2025` give one another.
namespace snakepit::zone2025 {

inline bool within_square(Cell one, Cell other, int reach) {
  return std::abs(one.row - other.row) <= reach && std::abs(one.column - other.column) <= reach;
}

// A snake that has died on this tick.
struct Fallen {
  Seat seat;
  int score;                  // when it died
  std::vector<Cell> body;     // where it lies
  std::vector<Cell> remains;  // where its score falls
};

// What the steps of one tick work on.
struct Turn {
  Tick& tick;
  Position& position;
  State& state;
  Draws& draws;
  int number;  // from 0
  std::vector<Fallen> fallen{};
  std::array<bool, kMaxSnakes> had_key{};  // when the collisions were judged
  std::vector<Cell> fresh_keys{};          // where the keys of those who collided fell

  // Null unless it has died on this tick.
  const Fallen* fallen_in(Seat seat) const;
  Board<bool> cells_under_all_snakes() const;  // this tick's dead too
  Board<bool> cells_taken() const;             // by those, food, a key or the chest
  std::vector<Cell> heads() const;             // of the living, in the course's order
};

// steps.cpp
void update_zone(State& state, int tick);

// food.cpp
void add_new_item(State& state, Item item);  // with the whole life of its sort
void eat(Turn& turn, Seat seat, Cell head);
void add_food(Turn& turn);
void age_food(Turn& turn);
void drop_remains(Turn& turn);
// One to a cell: its beans together, or else its newest item.
void show_items(std::span<const Item> items, auto& board) {
  for (const Item& item : items) {
    Food& food = board[item.cell];
    const int points = std::max(worth_of(food), 0) + std::max(item.value, 0);
    food = points > 0                ? bean(std::min(points, 99))
           : item.value == kTrapItem ? Food::trap
                                     : Food::growth;
  }
}
void show_items(Position& position);

// chests.cpp
void bring_chest(Turn& turn);
void age_keys(Turn& turn);
void drop_key(Turn& turn, Seat seat);  // if it holds one
void take_key(Turn& turn, Seat seat, Cell head);
void sort_keys(State& state);

// state.cpp
void read_state(const JsonField& root, Position& position, const Settings& settings);
void write_state(const Position& position, Json& root);
std::vector<int> state_numbers(const Position& position);

// wire.cpp
std::unique_ptr<Wire> make_wire(std::span<const SnakeId> ids, const Settings& settings);
std::optional<Move> read_first_line(std::string_view line);

extern const std::array<Example, 2> kExamples;

}  // namespace snakepit::zone2025
