#include "layer_fit.h"

#include <Eigen/Eigenvalues>
#include <cmath>

#include "core/parallel.h"

namespace snakepit::autopilot {
namespace {

using Eigen::MatrixXf;

constexpr Eigen::Index kBatch = 1024;
constexpr Eigen::Index kFirst = Network::kFirst;
constexpr Eigen::Index kSecond = Network::kSecond;
constexpr Eigen::Index kKnots = Network::kKnots;
constexpr float kRate = 1e-4F;
constexpr float kDecayForOneTurn = 3e5F;  // the more turns there are, the less is needed
constexpr int kNearLengths = 20;

enum Part : std::size_t { first, bias, second, second_bias, last, part_count };
using Weights = std::array<MatrixXf, part_count>;

// Calls `visit` with each part, the first of its columns, and where those are in the network.
template <typename Visit>
void visit_parts(Network& network, Visit visit) {
  visit(first, 0, MatrixXf::Map(network.first[0].data(), kFirst, kFeatures));
  visit(second, 0, MatrixXf::Map(network.second[0].data(), kSecond, kFirst));
  visit(second_bias, 0, MatrixXf::Map(network.second_bias.data(), kSecond, 1));
  Eigen::Index column = 0;
  for (Network::Knot& knot : network.knots) {
    visit(bias, column, MatrixXf::Map(knot.bias.data(), kFirst, 1));
    visit(last, column++, MatrixXf::Map(knot.last.data(), kSecond, 1));
  }
}

Weights no_weights() {
  return {MatrixXf::Zero(kFirst, kFeatures), MatrixXf::Zero(kFirst, kKnots),
          MatrixXf::Zero(kSecond, kFirst), MatrixXf::Zero(kSecond, 1),
          MatrixXf::Zero(kSecond, kKnots)};
}

struct Batch {
  MatrixXf inputs{kFeatures, kBatch};
  MatrixXf shares = MatrixXf::Zero(kKnots, kBatch);
  Eigen::RowVectorXf wanted{kBatch};  // from the layers
};

class Sampler {
 public:
  Sampler(std::span<const Stage> stages, const MatrixXf& errors, const Network& network)
      : stages_(stages), errors_(errors), network_(network) {
    for (const Stage& stage : stages) {
      knots_.push_back(network.at(stage.length));
      knots_.back().direct = {};
    }
  }

  Batch draw(std::uint64_t seed) const {
    Random random(seed);
    Batch batch;
    const auto turns = static_cast<std::uint64_t>(errors_.cols() / kGroup);
    for (Eigen::Index sample = 0; sample < kBatch;) {
      const std::size_t at = random.below(stages_.size());
      const auto turn = static_cast<Eigen::Index>(random.below(turns));
      const auto [knot, share] = network_.place_of(stages_[at].length);
      for (Eigen::Index column = turn * kGroup; column < (turn + 1) * kGroup; ++column, ++sample) {
        const Features features = stages_[at].shapes[column];
        const Features inputs = knots_[at].standardised(features);
        batch.inputs.col(sample) = Eigen::VectorXf::Map(inputs.data(), kFeatures);
        batch.shares.col(sample).segment<2>(static_cast<Eigen::Index>(knot)) << 1 - share, share;
        batch.wanted[sample] =
            (network_.cost(features, knots_[at]) + errors_(static_cast<Eigen::Index>(at), column)) /
            Network::kUsualCost;
      }
    }
    return batch;
  }

 private:
  std::span<const Stage> stages_;
  const MatrixXf& errors_;
  const Network& network_;  // must stay as it was when the errors were found
  std::vector<Network::Knot> knots_;
};

// The features are much alike, and steps are taken as if they had been made independent.
MatrixXf whitening(const Sampler& sampler) {
  constexpr std::uint64_t kBatches = 40;
  MatrixXf squares = MatrixXf::Zero(kFeatures, kFeatures);
  for (std::uint64_t seed = 0; seed < kBatches; ++seed) {
    const MatrixXf inputs = weighed(sampler.draw(seed).inputs);
    squares += inputs * inputs.transpose();
  }
  squares /= squares.diagonal().mean();
  squares.diagonal().array() += 0.1F;
  return Eigen::SelfAdjointEigenSolver<MatrixXf>(squares).operatorInverseSqrt();
}

Weights slopes_of(const Weights& weights, const Batch& batch) {
  const MatrixXf lower = (weights[first] * batch.inputs + weights[bias] * batch.shares).cwiseMax(0);
  const MatrixXf upper =
      ((weights[second] * lower).colwise() + weights[second_bias].col(0)).cwiseMax(0);
  const MatrixXf out = weights[last] * batch.shares;
  const Eigen::RowVectorXf misses =
      weighed(weighed(upper.cwiseProduct(out).colwise().sum() - batch.wanted));
  const MatrixXf by_upper = (upper.array() > 0).select(out * misses.asDiagonal(), 0);
  const MatrixXf by_lower = (lower.array() > 0).select(weights[second].transpose() * by_upper, 0);
  return {by_lower * batch.inputs.transpose(), by_lower * batch.shares.transpose(),
          by_upper * lower.transpose(), by_upper.rowwise().sum(),
          upper * misses.asDiagonal() * batch.shares.transpose()};
}

}  // namespace

void start_layers(std::span<const Stage> stages, Network& network, Random& random) {
  for (std::size_t index = 0; index < Network::kKnots; ++index) {
    const auto middle = static_cast<int>(index * (stages.size() - 1) / (Network::kKnots - 1));
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(kFeatures);
    Eigen::ArrayXd squares = sum;
    double count = 0;
    for (const Stage& stage : stages) {
      if (std::abs(stage.length - network.shortest - middle) > kNearLengths) continue;
      const Eigen::ArrayXXd features = stage.shapes.matrix().cast<double>();
      sum += features.rowwise().sum();
      squares += features.square().rowwise().sum();
      count += static_cast<double>(features.cols());
    }
    Network::Knot& knot = network.knots[index];
    Eigen::ArrayXf::Map(knot.mean.data(), kFeatures) = (sum / count).cast<float>();
    Eigen::ArrayXf::Map(knot.scale.data(), kFeatures) =
        (squares / count - (sum / count).square() + 0.1).rsqrt().cast<float>();
  }
  const auto scatter = [&](auto& weights, float most) {
    for (float& weight : weights) weight = most * (2 * random.fraction() - 1);
  };
  for (auto& weights : network.first) scatter(weights, 0.08F);
  for (auto& weights : network.second) scatter(weights, 0.25F);
  scatter(network.knots[0].last, 0.05F);
  for (Network::Knot& knot : network.knots) knot.last = network.knots[0].last;
}

void improve_layers(std::span<const Stage> stages, const MatrixXf& errors, Network& network,
                    Random& random) {
  const Sampler sampler(stages, errors, network);
  const MatrixXf white = whitening(sampler);
  const float decay = std::min(kDecayForOneTurn * kGroup / static_cast<float>(errors.size()), 2.0F);
  Weights weights = no_weights();
  Weights means = weights;
  Weights squares = weights;
  visit_parts(network, [&](Part part, Eigen::Index column, const auto& stored) {
    weights[part].middleCols(column, stored.cols()) = stored;
  });
  const auto batches = static_cast<std::size_t>(errors.size() / kBatch);
  const std::uint64_t seed = random.next();
  float done = 0;
  const auto step = [&](const Batch& batch) {
    Weights slopes = slopes_of(weights, batch);
    slopes[first] *= white;
    ++done;
    const float rate =
        kRate * std::min(done / 30, 1.0F) * (1.02F - done / static_cast<float>(batches));
    for (std::size_t part = 0; part < part_count; ++part) {
      means[part] += 0.1F * (slopes[part] - means[part]);
      squares[part] += 0.01F * (slopes[part].cwiseAbs2() - squares[part]);
      MatrixXf change = means[part].array() /
                        ((squares[part].array() / (1 - std::pow(0.99F, done))).sqrt() + 1e-6F);
      if (part == first) change *= white;
      if (part == first || part == second) change += decay * weights[part];
      weights[part] -= rate * change;
    }
  };
  map_in_order(
      batches, available_cores(),
      [&](std::size_t batch) { return sampler.draw(Random(seed, {batch}).next()); }, step);
  visit_parts(network, [&](Part part, Eigen::Index column, auto stored) {
    stored = weights[part].middleCols(column, stored.cols());
  });
}

}  // namespace snakepit::autopilot
