#pragma once

#include <span>

#include "arcade/autopilot/critic/network.h"
#include "core/random.h"
#include "experience.h"

namespace snakepit::autopilot {

// Gives a new network its features' means and scales, and small random weights.
void start_layers(std::span<const Stage> stages, Network& network, Random& random);

// Moves a network's layers toward explaining `errors`, by AdamW on as many random samples.
void improve_layers(std::span<const Stage> stages, const Eigen::MatrixXf& errors, Network& network,
                    Random& random);

}  // namespace snakepit::autopilot
