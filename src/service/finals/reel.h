#pragma once

#include "replay/replay.h"
#include "service/finals/pacing.h"

namespace snakepit::service {

// A game's film for the stage, encoded once for all who follow it. It has no seed, from which the
// rest could be worked out, and no student's ID or name.
class Reel {
 public:
  explicit Reel(const Replay& replay);

  int last_tick() const { return static_cast<int>(lines_.size()) - 1; }
  Pace pace(int tick) const { return pace_of(tick, deciding_); }
  // As they stand inside a JSON string. Tick 0 begins with the film's start, and the last has its
  // end.
  const std::string& lines(int tick) const { return lines_[static_cast<std::size_t>(tick)]; }

  // The whole, for the offline page.
  std::string whole_json() const;

 private:
  std::vector<std::string> lines_;
  std::optional<int> deciding_;
};

}  // namespace snakepit::service
