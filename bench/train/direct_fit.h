#pragma once

#include <Eigen/Cholesky>
#include <span>

#include "arcade/autopilot/critic/network.h"
#include "experience.h"

namespace snakepit::autopilot {

// Fits a network's direct weights by least squares, keeping those of neighbouring knots alike.
class DirectFit {
 public:
  DirectFit(std::span<const Stage> stages, Network& network);

  // Takes what it explains out of `errors`.
  void improve(Eigen::MatrixXf& errors);

 private:
  std::span<const Stage> stages_;
  Network& network_;
  Eigen::MatrixXd penalty_;
  Eigen::LLT<Eigen::MatrixXd> solver_;
};

}  // namespace snakepit::autopilot
