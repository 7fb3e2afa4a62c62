#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "game/board.h"
#include "game/snake_id.h"
#include "game/zone_state.h"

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

enum class Cause : std::uint8_t { wall, body, head, fault, zone, chest };

inline constexpr std::array<std::string_view, 6> kCauseNames{"wall",  "body", "head",
                                                             "fault", "zone", "chest"};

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
  // Where shields are bought, and points can be lost.
  int cooldown = 0;
  int best_score = 0;

  bool alive() const { return !body.empty(); }
  bool shielded() const { return shield_ticks > 0; }
  Cell head() const { return body.front(); }
  // Now, or when it died.
  int length() const { return death ? death->length : static_cast<int>(body.size()); }

  friend bool operator==(const Snake&, const Snake&) = default;
};

// What random numbers are for. Each has streams of its own. Stored replays depend on the values.
enum class Stream : std::uint8_t { places = 1, food = 2, house_bots = 3, clock = 4, chests = 5 };

struct Position {
  std::uint64_t seed = 0;
  int tick = 0;  // the number of ticks played
  Board<Food> food;
  std::vector<Snake> snakes;
  std::optional<ZoneState> zone{};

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

bool holds_key(const Position& position, Seat seat);
// Whether a chest or a key lies there.
bool is_furnished(const Position& position, Cell cell);
// Those with no snake, food, chest or key, row by row.
std::vector<Cell> empty_cells(const Position& position, const Area& area);

// 1 for the highest score, dead or alive. Equal scores share a rank.
int rank_of(const Position& position, Seat seat);

}  // namespace snakepit
