#pragma once

#include <functional>

#include "arcade/autopilot/guide.h"
#include "arcade/autopilot/judge.h"

namespace snakepit::autopilot {

// Whether the snake that a route leaves may be risked. Asked only of a route that is the best yet,
// so the last one that passed is the one returned.
using SafetyCheck = std::function<bool(const Timetable&)>;

// Looks for the route with the least sum of its steps and the judge's cost, by annealing: it sends
// the walker on a detour from the route in hand, and keeps the result unless that is much worse.
class Search {
 public:
  Search(const Town& town, const Roads& roads, std::size_t guides);

  // Empty if no safe route turned up. The same question gets the same answer.
  Route find(const Timetable& snake, Spot food, const Knobs& knobs, const SafetyCheck& is_safe);

 private:
  class Run;

  const Town& town_;
  const Roads& roads_;
  Judge judge_;
  std::vector<Guide> guides_;
};

}  // namespace snakepit::autopilot
