#pragma once

#include <functional>
#include <optional>

#include "arcade/autopilot/critic/critic.h"
#include "arcade/autopilot/guide.h"
#include "arcade/autopilot/judge.h"

namespace snakepit::autopilot {

// Whether the snake that a route leaves may be risked. Asked only of a route that is the best yet,
// so the last one that passed is the one returned.
using SafetyCheck = std::function<bool(const Timetable&)>;

// A route that the critic was asked about, whether it is safe or not.
struct Rival {
  float cost;
  Route route;
};

// Looks for the route with the least sum of its steps and its shape's cost, by annealing: it sends
// the walker on a detour from the route in hand, and keeps the result unless that is much worse.
class Search {
 public:
  Search(const Town& town, const Roads& roads, std::size_t guides, const Counsel& counsel);

  // Empty if no safe route turned up. The same question gets the same answer.
  Route find(const Timetable& snake, Spot food, const Knobs& knobs, const SafetyCheck& is_safe,
             std::vector<Rival>* rivals = nullptr);

 private:
  class Run;

  const Town& town_;
  const Roads& roads_;
  Judge judge_;
  Counsel counsel_;
  std::optional<Critic> critic_;
  std::vector<Guide> guides_;
};

}  // namespace snakepit::autopilot
