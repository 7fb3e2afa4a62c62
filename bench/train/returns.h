#pragma once

#include "arcade/autopilot/critic/network.h"
#include "experience.h"

namespace snakepit::autopilot {

// A row for each game and a column for each stage. Each column's mean is taken off, since a cost
// that all snakes of a length share decides nothing.
struct Returns {
  Eigen::MatrixXf errors;     // by how much more a shape turned out to cost than its network says
  Eigen::MatrixXf surprises;  // the part of that which showed at the very next food
};

// TD(lambda): a shape costs the steps to the next food, and then what the new shape costs.
Returns returns_of(const Experience& experience, const Network& opening, const Network& streets);

}  // namespace snakepit::autopilot
