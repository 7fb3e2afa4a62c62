#pragma once

#include "arcade/autopilot/town.h"

namespace snakepit::autopilot {

// A snake, as the time from which each of its cells can be entered again.
struct Timetable {
  std::vector<Spot> body;   // tail first, so `body[t - 1]` opens at time t
  std::vector<Time> opens;  // 0 for a free cell and for the margin

  Timetable() = default;
  Timetable(const Town& town, const Board& board);

  Spot head() const { return body.back(); }
  int length() const { return static_cast<int>(body.size()); }
  // The cell that the head may not turn back to; for a lone head, its own.
  Spot neck() const { return body[body.size() > 1 ? body.size() - 2 : 0]; }

  // Becomes `before`, as it is once it has eaten at the end of `route`.
  void follow(const Timetable& before, const Route& route);
};

}  // namespace snakepit::autopilot
