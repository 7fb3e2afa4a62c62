#pragma once

#include <cstdint>
#include <map>

#include "game/ruleset.h"

// Battlesnake, as docs/battlesnake.md describes it. Its y counts from the bottom, and our rows from
// the top.
namespace snakepit::battlesnake {

inline constexpr int kFullHealth = 100;
inline constexpr std::size_t kMostSnakes = 16;
inline constexpr std::size_t kMostHazards = 100'000;
inline constexpr std::size_t kMostIdBytes = 200;

inline constexpr Cause kSelfCollision{4};
inline constexpr Cause kOutOfHealth{5};
inline constexpr Cause kHazard{6};

inline constexpr std::array<std::string_view, 6> kModeNames{
    "standard", "solo", "royale", "wrapped", "constrictor", "wrapped_constrictor"};
inline constexpr std::array<std::string_view, 3> kMapNames{"standard", "empty", "royale"};

struct Options {
  int mode = 0;
  int map = 0;
  int width = 11;
  int height = 11;
  int food_spawn_chance = 15;
  int minimum_food = 1;
  int hazard_damage = 14;
  int shrink_every = 25;

  bool is_solo() const { return mode == 1; }
  bool shrinks() const { return mode == 2 || map == 2; }
  bool wraps() const { return mode == 3 || mode == 5; }
  bool constricts() const { return mode >= 4; }
  bool has_food() const { return map != 1; }

  friend bool operator==(const Options&, const Options&) = default;
};

// What a game brings from another engine. It never changes, so all its positions share it.
struct Origin {
  struct Turn {
    std::vector<Cell> new_food;
    std::optional<std::vector<Cell>> hazards;  // where they changed

    friend bool operator==(const Turn&, const Turn&) = default;
  };

  std::vector<std::string> ids;
  std::string map;
  std::map<int, Turn> turns{};  // what chance did there, up to `last_turn`
  int last_turn = 0;

  friend bool operator==(const Origin&, const Origin&) = default;
};

struct State {
  std::array<int, kMostSnakes> health{};
  bool is_solo = false;
  std::vector<Cell> hazards{};  // a cell hurts once for each time that it is here
  std::shared_ptr<const Origin> origin{};
  std::map<Seat, std::vector<Cell>> corpses{};  // only for the last request, and not stored

  bool operator==(const State& other) const {
    return health == other.health && is_solo == other.is_solo && hazards == other.hazards &&
           (origin && other.origin ? *origin == *other.origin : origin == other.origin);
  }
};

inline const State& state_of(const Position& position) {
  return position.state.as<State>();
}

inline Cell step(Cell cell, Heading heading, BoardSize board, bool wraps) {
  const Cell next = neighbour(cell, heading);
  if (!wraps) return next;
  return {(next.row + board.rows) % board.rows, (next.column + board.columns) % board.columns};
}

// start.cpp
void set_up(Position& position, const Settings& settings);
// On open cells, as far as there are any.
void add_food(Position& position, int count, Random& random);

// turn.cpp
void play_moves(Tick& tick);
void play_chance(Tick& tick);

// state.cpp
extern const StateFormat kStateFormat;

// requests.cpp
std::unique_ptr<Wire> make_wire(std::span<const SnakeId> ids, const Settings& settings);
Speech read_speech(std::string_view output);
std::string read_looks(std::string_view greeting);

// game_files.cpp
std::optional<ForeignGame> read_request(const JsonField& root);
std::optional<ForeignGame> read_game_file(std::string_view text);
std::string write_game_file(std::span<const std::string> inputs, const Position& last);

extern const std::array<HouseBot, 5> kHouseBots;
extern const std::array<Example, 2> kExamples;

}  // namespace snakepit::battlesnake
