#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "arcade/autopilot/board.h"

namespace snakepit::autopilot {

// What a strategy is doing, for whoever watches.
enum class Mode : std::uint8_t {
  greedy,
  dodging,
  to_lane,
  lap,
  lane,
  sweeping,
  cycle,
  free_opening,
  streets,
  escaping,
};

struct Plan {
  std::vector<Heading> moves;  // one at least
  Mode mode = Mode::greedy;
};

// Plays one game.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // Asked again when the moves are used up or the food is eaten.
  virtual Plan plan(const Board& board) = 0;
};

struct NamedStrategy {
  std::string_view name;
  std::unique_ptr<Strategy> (*make)(Size);
};

// The strongest is last.
const std::array<NamedStrategy, 4>& strategies();
// Throws InputError.
const NamedStrategy& strategy_named(std::string_view name);

}  // namespace snakepit::autopilot
