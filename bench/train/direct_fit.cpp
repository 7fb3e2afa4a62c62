#include "direct_fit.h"

#include "core/parallel.h"

namespace snakepit::autopilot {
namespace {

constexpr Eigen::Index kWeights = kFeatures * Network::kKnots;
constexpr double kRidge = 3e-4;
constexpr double kSmoothness = 2e-3;
constexpr double kCaution = 2e-3;
// Good play seldom leaves a pocket that is shut for long. So little would be learned of its cost,
// and a search would make the most of any mistake.
constexpr Eigen::Index kLongWaits = 4;
constexpr float kCostOfAWait = 1.2F;

// Where the weights of a stage's first knot start, and the shares of its two knots.
std::pair<Eigen::Index, Eigen::Vector2d> shares_of(const Network& network, const Stage& stage) {
  const auto [knot, share] = network.place_of(stage.length);
  return {static_cast<Eigen::Index>(knot) * kFeatures, {1 - share, share}};
}

}  // namespace

DirectFit::DirectFit(std::span<const Stage> stages, Network& network)
    : stages_(stages), network_(network) {
  Eigen::MatrixXd squares = Eigen::MatrixXd::Zero(kWeights, kWeights);
  std::size_t next = 0;
  map_in_order(
      stages.size(), available_cores(),
      [&](std::size_t at) {
        const Eigen::MatrixXf features = weighed(stages[at].shapes.matrix());
        return Eigen::MatrixXf(features * features.transpose());
      },
      [&](const Eigen::MatrixXf& square) {
        const auto [first, shares] = shares_of(network, stages[next++]);
        for (const Eigen::Index row : {0, 1}) {
          for (const Eigen::Index column : {0, 1}) {
            squares.block(first + row * kFeatures, first + column * kFeatures, kFeatures,
                          kFeatures) += square.cast<double>() * (shares[row] * shares[column]);
          }
        }
      });
  const auto games = static_cast<double>(stages[0].steps.size()) / kGroup;
  const Eigen::VectorXd sizes = squares.diagonal().array() + games;
  penalty_ = (sizes * kRidge).asDiagonal();
  for (Eigen::Index at = 0; at < kWeights; ++at) {
    const Eigen::Index feature = at % kFeatures;
    if (feature < kFloodFeatures && feature >= kFloodFeatures - kLongWaits)
      penalty_(at, at) += 5 * games;
    if (at < kFeatures) continue;
    const Eigen::Index before = at - kFeatures;
    const double stiffness = kSmoothness * std::min(sizes[at], sizes[before]);
    penalty_(at, at) += stiffness;
    penalty_(before, before) += stiffness;
    penalty_(at, before) = penalty_(before, at) = -stiffness;
  }
  squares.diagonal() += sizes * kCaution;
  solver_.compute(squares + penalty_);
}

void DirectFit::improve(Eigen::MatrixXf& errors) {
  Eigen::MatrixXd unusual(kFeatures, Network::kKnots);
  Eigen::Index column = 0;
  for (const Network::Knot& knot : network_.knots)
    unusual.col(column++) = Eigen::VectorXf::Map(knot.direct.data(), kFeatures).cast<double>();
  unusual.topRows(kFloodFeatures).array() -= kCostOfAWait;
  Eigen::VectorXd slope = -penalty_ * unusual.reshaped();
  Eigen::Index row = 0;
  for (const Stage& stage : stages_) {
    const auto [first, shares] = shares_of(network_, stage);
    const Eigen::VectorXf products =
        stage.shapes.matrix() * weighed(weighed(errors.row(row++))).transpose();
    slope.segment(first, kFeatures) += products.cast<double>() * shares[0];
    slope.segment(first + kFeatures, kFeatures) += products.cast<double>() * shares[1];
  }
  const Eigen::VectorXf change = solver_.solve(slope).cast<float>();
  column = 0;
  for (Network::Knot& knot : network_.knots)
    Eigen::VectorXf::Map(knot.direct.data(), kFeatures) +=
        change.segment(kFeatures * column++, kFeatures);
  row = 0;
  for (const Stage& stage : stages_) {
    const auto [first, shares] = shares_of(network_, stage);
    const Eigen::VectorXf here =
        change.segment(first, 2 * kFeatures).reshaped(kFeatures, 2) * shares.cast<float>();
    const Eigen::RowVectorXf gained = here.transpose() * stage.shapes.matrix();
    errors.row(row++).array() -= gained.array() - gained.mean();
  }
}

}  // namespace snakepit::autopilot
