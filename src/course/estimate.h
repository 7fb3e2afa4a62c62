#pragma once

#include "course/tournament.h"

namespace snakepit {

// A guess, and what it should lie between.
struct Range {
  double likely = 0;
  double low = 0;
  double high = 0;
};

// What a few games show of a field. A game of slow bots is only begun, and then played again whole
// with house bots in their seats, to see how long snakes live.
class Sample {
 public:
  // `goes_on` is called before each tick, and may throw to give up.
  Sample(
      const Field& field, const Format& format, const Sandbox* sandbox, Cores& cores,
      const std::function<void()>& goes_on = [] {});

  // For a format with the same rules and seats, and this many cores to itself:
  // {"seconds", "low", "high", "games", "cores", "with_more_cores": [{"cores", "seconds"}]}.
  Json estimate(const Format& format, std::size_t cores) const;

 private:
  std::vector<Contestant> bots_;
  Range game_seconds_;
  double spread_ = 1;  // the deviation of the strengths, in logits
};

}  // namespace snakepit
