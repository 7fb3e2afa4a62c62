#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/json.h"
#include "game/ruleset.h"

namespace snakepit::store {

using MatchId = std::int64_t;

inline constexpr std::string_view kVeteranPrefix = "veteran-";

struct PlannedSeat {
  SnakeId id;
  std::string house;  // a house bot's name or a veteran's; else the seat is an account's
  std::string account;
  int version = 0;  // none, for an account that steers by hand

  bool is_from_zip = false;  // a tournament's own copy, and no version of the account's

  bool is_veteran() const { return house.starts_with(kVeteranPrefix); }
  bool is_by_hand() const { return house.empty() && version == 0 && !is_from_zip; }
};

// Plays on from a tick of another match.
struct Fork {
  MatchId match = 0;
  int tick = 0;
  std::optional<Move> move;  // in place of the first seat's answer on the next tick
};

// All that a match needs to be played, now or after a restart. The first seat is "your" snake.
struct Plan {
  Rules rules;
  std::uint64_t seed = 0;
  std::vector<PlannedSeat> seats{};
  bool play_out = false;  // goes on after the first seat has died
  std::optional<Fork> fork{};
};

Json plan_json(const Plan& plan);
Plan read_plan(const JsonField& root);

}  // namespace snakepit::store
