#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <vector>

#include "arcade/autopilot/critic/survey.h"
#include "arcade/autopilot/tuning.h"

namespace snakepit::autopilot {

inline constexpr Eigen::Index kFeatures = kFeatureCount;
inline constexpr Eigen::Index kFloodFeatures = kFloodSpans.size();
inline constexpr Eigen::Index kLucks = kFloodFeatures + kRingSpans.size() * kCautions.size() + 3;

using Luck = Eigen::Matrix<float, kLucks, 1>;

// What was seen at one length of the snake, with a column for each game.
struct Stage {
  int length = 0;
  bool is_opening = false;
  std::vector<Features> features;
  // By how much the food was further, or harder to get, than an average one. It is 0 on average, so
  // taking off its effect removes noise and nothing else.
  std::vector<Luck> lucks;
  std::vector<float> steps;

  Eigen::Index games() const { return static_cast<Eigen::Index>(steps.size()); }
  Eigen::Map<const Eigen::MatrixXf> feature_matrix() const {
    return {features[0].data(), kFeatures, games()};
  }
  Eigen::Map<const Eigen::MatrixXf> luck_matrix() const {
    return {lucks[0].data(), kLucks, games()};
  }
};

// Stages of lengths in a row.
using Experience = std::vector<Stage>;

// Adds games to each stage, and returns their mean steps from the start.
double gather(const Tuning& tuning, std::uint64_t first_seed, std::size_t games,
              Experience& experience);

}  // namespace snakepit::autopilot
