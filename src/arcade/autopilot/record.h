#pragma once

#include <cstdint>
#include <string>

#include "arcade/autopilot/flight.h"

namespace snakepit::autopilot {

// A game played to its end.
struct Record {
  Size size;
  Fate fate = Fate::playing;  // if it ran out of steps
  std::uint64_t steps = 0;
  Cell start;
  std::vector<Cell> foods;           // in order of appearance
  std::vector<std::uint64_t> meals;  // the step on which each was eaten
  std::string moves;                 // L, U, R or D; only if asked for
};

enum class Moves : std::uint8_t { drop, keep };

// Twenty times what `cycle` needs at worst. It ends a game in which `patrol` goes round for ever.
std::uint64_t usual_step_limit(Size size);

Record play(Size size, const NamedStrategy& strategy, std::uint64_t seed, std::uint64_t most_steps,
            Moves moves = Moves::drop);

// One line of JSON, without its end.
std::string trace_of(const Record& record);

// Over many games.
struct Tally {
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  std::uint64_t deaths = 0;
  std::uint64_t foods = 0;
  std::size_t least_foods = 0;
  double steps = 0;
  double squared_steps = 0;

  void add(const Record& record);
  double mean_steps() const { return steps / static_cast<double>(games); }
  double mean_foods() const { return static_cast<double>(foods) / static_cast<double>(games); }
  // Of the mean steps. 0 for one game.
  double standard_error() const;
};

}  // namespace snakepit::autopilot
