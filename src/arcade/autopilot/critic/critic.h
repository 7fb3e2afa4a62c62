#pragma once

#include "arcade/autopilot/critic/network.h"
#include "arcade/autopilot/critic/survey.h"

namespace snakepit::autopilot {

// A second opinion on a snake's shape: wiser than the judge's, and several times as slow.
class Critic {
 public:
  Critic(const Town& town, const Roads& roads, const Network& network)
      : network_(network), survey_(town, roads) {}

  bool knows(int length) const { return network_.knows(length); }

  float cost(const Timetable& snake) {
    if (length_ != snake.length()) knot_ = network_.at(length_ = snake.length());
    return network_.cost(survey_.features_of(snake), knot_);
  }

 private:
  const Network& network_;
  Survey survey_;
  int length_ = 0;
  Network::Knot knot_{};
};

}  // namespace snakepit::autopilot
