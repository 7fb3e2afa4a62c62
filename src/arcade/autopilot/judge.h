#pragma once

#include "arcade/autopilot/flood.h"
#include "arcade/autopilot/tuning.h"

namespace snakepit::autopilot {

// Estimates what a snake's shape will cost in the steps to come, but for a constant.
class Judge {
 public:
  Judge(const Town& town, const Roads& roads);

  // May stop early, with some cost above `limit`.
  float cost(const Timetable& snake, const Knobs& knobs, float limit);

  // What is fixed for each Spot.
  struct Terrain {
    std::vector<Time> inside;  // all ones on the board, 0 on the margin
    std::vector<Time> walls;
    std::vector<Time> centrality;
    std::vector<Time> across;  // twice the offset from the middle
    std::vector<Time> down;
  };

 private:
  float cost_of_shape(const Timetable& snake, const Knobs& knobs) const;

  const Town& town_;
  Flood flood_;
  Terrain terrain_;
  float side_;
};

}  // namespace snakepit::autopilot
