#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "arcade/autopilot/referee.h"
#include "arcade/autopilot/strategy.h"
#include "core/random.h"

namespace snakepit::autopilot {

enum class Fate : std::uint8_t { playing, won, died };

// One game: a strategy's moves go to the referee, and the seed, which the strategy never sees,
// places the snake and the food.
class Flight {
 public:
  Flight(Size size, std::unique_ptr<Strategy> strategy, std::uint64_t seed);

  const Board& board() const { return referee_.board(); }
  Fate fate() const { return fate_; }
  std::uint64_t steps() const { return steps_; }
  int foods() const { return board().length() - 1; }

  // What is left of the plan; a new one is asked for if nothing is.
  std::span<const Heading> planned();
  Mode mode() const { return plan_.mode; }

  // Returns the move that was made.
  Heading step();

 private:
  void place_food();

  Random random_;
  Referee referee_;
  std::unique_ptr<Strategy> strategy_;
  Plan plan_;
  std::size_t moves_made_ = 0;
  std::uint64_t steps_ = 0;
  Fate fate_ = Fate::playing;
};

}  // namespace snakepit::autopilot
