#pragma once

#include "arcade/autopilot/critic/network.h"
#include "experience.h"

namespace snakepit::autopilot {

// TD(lambda): a shape costs the steps to the next food, and then what the new shape costs.
class Returns {
 public:
  // `old` keeps a small share in valuing the new shapes, or a network that learns from itself would
  // pile up its noise. `next` values those that follow the last stage.
  Returns(const Experience& experience, const Network& old, const Network& next);

  // By how much more each shape turned out to cost than `network` says, with a row for each stage.
  Eigen::MatrixXf errors_of(const Network& network) const;

 private:
  const Experience& experience_;
  Eigen::MatrixXf old_costs_;
};

}  // namespace snakepit::autopilot
