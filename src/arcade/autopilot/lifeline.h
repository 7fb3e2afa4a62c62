#pragma once

#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// The proof that a snake which has left the streets can get back onto them, wherever food falls.
//
// It first goes down the corridor, whose cells are free, so it does no harm to eat in each. Then it
// takes an escape that the food is not on: no cell that could hold food is on all of them. An
// escape is legal however much was eaten in the corridor, and ends with the whole body on streets.
class Lifeline {
 public:
  // Empty if none was found, which does not show that there is none.
  static std::optional<Lifeline> find(const Town& town, const Timetable& snake);

  // The next few cells, from the head's. The snake must go through all of them.
  Route follow(Spot food);

 private:
  Route corridor_;  // these two start at the head
  std::vector<Route> escapes_;
};

}  // namespace snakepit::autopilot
