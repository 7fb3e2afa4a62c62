#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "game/any_value.h"
#include "game/board.h"
#include "game/snake_id.h"

namespace snakepit {

// A snake's place among the arguments, from 0.
using Seat = std::size_t;

// The values are those that bots print.
enum class Move : std::uint8_t { left, up, right, down, shield };

constexpr Move toward(Heading heading) {
  return static_cast<Move>(heading);
}

constexpr std::string_view name_of(Move move) {
  return move == Move::shield ? "shield" : name_of(static_cast<Heading>(move));
}

// One tick's answers by seat. None: the snake is dead, or its bot faulted.
using Answers = std::vector<std::optional<Move>>;

// A place in the ruleset's list of causes, which begins with these.
enum class Cause : std::uint8_t { wall, body, head, fault };

struct Death {
  int tick = 0;  // the first tick is 1
  Cause cause = Cause::wall;
  std::optional<Seat> by;
  Cell cell;  // where the head ended: off the board after hitting the wall
  int length = 0;

  friend bool operator==(const Death&, const Death&) = default;
};

struct Snake {
  SnakeId id;
  std::vector<Cell> body;  // head first; empty once dead
  Heading heading = Heading::right;
  int score = 0;
  int growth = 0;  // cells still owed
  int shields = 0;
  int shield_ticks = 0;
  int faults = 0;
  std::optional<Death> death;  // none also where a typed position does not say

  bool alive() const { return !body.empty(); }
  bool shielded() const { return shield_ticks > 0; }
  Cell head() const { return body.front(); }
  // Now, or when it died.
  int length() const { return death ? death->length : static_cast<int>(body.size()); }

  friend bool operator==(const Snake&, const Snake&) = default;
};

// What random numbers are for. Each has streams of its own, and a ruleset numbers any others
// from 5. Stored replays depend on the values.
enum class Stream : std::uint8_t { places = 1, food = 2, house_bots = 3, clock = 4 };

struct Ruleset;

struct Position {
  const Ruleset* ruleset = nullptr;
  std::uint64_t seed = 0;
  int tick = 0;  // the number of ticks played
  Board<Food> food;
  std::vector<Snake> snakes;
  AnyValue state{};  // whatever else the ruleset keeps

  BoardSize board() const { return food.extent(); }

  // Streams start anew on each tick, so the seed is all that playing on exactly needs.
  Random random(Stream stream, Seat seat = 0) const {
    return Random(seed,
                  {static_cast<std::uint64_t>(stream), static_cast<std::uint64_t>(tick), seat});
  }

  friend bool operator==(const Position&, const Position&) = default;
};

std::vector<SnakeId> ids_of(const Position& position);
bool anyone_alive(const Position& position);
Board<bool> cells_under_snakes(const Position& position);

// Whether the ruleset ends the game here, with ticks left or not.
bool has_ended(const Position& position);
// What the ruleset ranks a snake by: the more, the better.
int merit_in(const Position& position, Seat seat);
// The snake's ID, or the one that it brought from another engine.
std::string id_text(const Position& position, Seat seat);
bool has_won(const Position& position, Seat seat);
// 1 for the highest merit. Equal merits share a rank.
int rank_of(const Position& position, Seat seat);

}  // namespace snakepit
