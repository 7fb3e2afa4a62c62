#pragma once

#include <cstdint>

#include "arcade/autopilot/errand.h"
#include "core/random.h"

namespace snakepit::autopilot {

// For each cell, a rough cost of going on from it to the food: cheap along the body, dear where a
// pocket is walled off. It guesses when the head would be there, so it only proposes routes.
class Guide {
 public:
  // `delay` is how much later than the earliest the head is expected.
  void survey(const Errand& errand, int delay, Random& random);

  float cost(Spot spot) const {
    return static_cast<float>(std::min(ways_[spot].cost, unsurveyed_)) / kUnitsInAStep;
  }
  int steps(Spot spot) const { return ways_[spot].steps; }

 private:
  static constexpr float kUnitsInAStep = 4;

  struct Way {
    std::uint32_t cost;
    int steps;
  };
  // Costs are small whole numbers, so Dijkstra's queue is a ring of lists.
  struct Queued {
    Spot spot;
    std::uint16_t next;
  };

  void settle(const Errand& errand, Spot spot, int delay, Random& random);
  void enqueue(Spot spot, Way way);

  std::vector<Way> ways_;
  std::vector<Queued> queued_;
  std::array<std::uint16_t, 1024> ring_{};
  std::uint32_t unsurveyed_ = 0;  // the cost of a cell much further off than the head
};

}  // namespace snakepit::autopilot
