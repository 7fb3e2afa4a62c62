#pragma once

#include <Eigen/Core>
#include <filesystem>
#include <span>
#include <vector>

#include "arcade/autopilot/critic/survey.h"
#include "self_play.h"

namespace snakepit::autopilot {

inline constexpr Eigen::Index kFeatures = kFeatureCount;
inline constexpr Eigen::Index kFloodFeatures = kFloodSpans.size();
inline constexpr Eigen::Index kLucks = kFloodFeatures + kRingSpans.size() * kCautions.size() + 3;
inline constexpr Eigen::Index kGroup = kBranches;

// The features of many snakes of one length. To halve the memory, it keeps only how they differ
// from the first.
class Shapes {
 public:
  void reserve(Eigen::Index count) { offsets_.resize(kFeatures, count); }
  // Index 0 must come first.
  void set(Eigen::Index index, const Features& features);
  Features operator[](Eigen::Index index) const;
  Eigen::Index size() const { return offsets_.cols(); }
  Eigen::MatrixXf matrix() const { return offsets_.cast<float>().colwise() + origin_; }

 private:
  Eigen::VectorXf origin_;
  Eigen::Matrix<Eigen::half, kFeatures, Eigen::Dynamic> offsets_;
};

// What was seen at one length of the snake, with a column for each branch of each game.
struct Stage {
  int length = 0;
  Shapes shapes;
  Eigen::RowVectorXf steps;  // to the next food
  Shapes sequels;            // once that is eaten
  // By how much that food was further, or harder to get, than an average one. It is 0 on average,
  // so taking off its effect removes noise and nothing else.
  Eigen::MatrixXf lucks;
};

// Stages of lengths in a row.
using Experience = std::vector<Stage>;

// The opening's lengths are measured on open ground. Throws InputError.
Experience experience_of(std::span<const std::filesystem::path> games, int shortest, int longest);

// How much it counts that turns differ, beside how the branches of one turn do. The latter is what
// a search asks, and has far less noise.
inline constexpr float kWeightOfTurns = 0.12F;

// Scales columns so that plain least squares weighs them so. A cost that all the snakes of a length
// share decides nothing, and is taken off.
Eigen::MatrixXf weighed(Eigen::MatrixXf columns);

}  // namespace snakepit::autopilot
