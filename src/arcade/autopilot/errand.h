#pragma once

#include "arcade/autopilot/timetable.h"
#include "arcade/autopilot/tuning.h"

namespace snakepit::autopilot {

// One food to be fetched, and what all the routes to it have in common.
struct Errand {
  Errand(const Town& in_town, const Roads& by_roads, const Timetable& for_snake, Spot to_food,
         const Knobs& with_knobs);

  // A step into a block where the body lies closes a ring, which walls off a pocket until that
  // block opens. `shut_for` counts from when the food is eaten.
  float pocket_cost(int shut_for) const {
    if (shut_for <= 0 || !roads.are_one_way) return 0;
    return std::min(knobs[pocket_most], knobs[pocket] * static_cast<float>(shut_for));
  }

  const Town& town;
  const Roads& roads;
  const Timetable& snake;
  Spot food;
  Knobs knobs;
  std::vector<Time> earliest;     // when the head could be in each cell, if it could wait
  std::vector<Time> block_opens;  // when the body has left each block
};

}  // namespace snakepit::autopilot
