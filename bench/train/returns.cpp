#include "returns.h"

#include <Eigen/Cholesky>
#include <span>

#include "core/parallel.h"

namespace snakepit::autopilot {
namespace {

constexpr float kLambda = 0.55F;
constexpr std::size_t kStagesAlike = 40;  // share one estimate of what luck is worth

Eigen::VectorXf costs_of(const Stage& stage, const Network& network) {
  const Network::Knot knot = network.at(stage.length);
  Eigen::VectorXf costs(stage.games());
  Eigen::Index game = 0;
  for (const Features& features : stage.features) costs[game++] = network.cost(features, knot);
  return costs;
}

void take_off_luck(std::span<const Stage> stages, Eigen::Ref<Eigen::MatrixXf> surprises) {
  Eigen::MatrixXd squares = Eigen::MatrixXd::Identity(kLucks, kLucks) * 100;
  Eigen::VectorXd products = Eigen::VectorXd::Zero(kLucks);
  Eigen::Index column = 0;
  for (const Stage& stage : stages) {
    const Eigen::MatrixXf lucks = stage.luck_matrix();
    squares += Eigen::MatrixXf(lucks * lucks.transpose()).cast<double>();
    products += Eigen::VectorXf(lucks * surprises.col(column++)).cast<double>();
  }
  const Eigen::VectorXf worth = squares.llt().solve(products).cast<float>();
  column = 0;
  for (const Stage& stage : stages)
    surprises.col(column++) -= stage.luck_matrix().transpose() * worth;
}

}  // namespace

Returns returns_of(const Experience& experience, const Network& opening, const Network& streets) {
  const auto stages = static_cast<Eigen::Index>(experience.size());
  Eigen::MatrixXf surprises = Eigen::MatrixXf::Zero(experience[0].games(), stages);
  Eigen::Index column = 0;
  map_in_order(
      experience.size(), available_cores(),
      [&](std::size_t at) {
        return costs_of(experience[at], experience[at].is_opening ? opening : streets);
      },
      [&](const Eigen::VectorXf& costs) {
        const std::vector<float>& steps = experience[static_cast<std::size_t>(column)].steps;
        if (column > 0) surprises.col(column - 1) += costs;
        surprises.col(column++) = Eigen::VectorXf::Map(steps.data(), costs.size()) - costs;
      });
  surprises.col(stages - 1).setZero();  // nothing is known of the shape after it
  surprises.rowwise() -= surprises.colwise().mean().eval();
  for (std::size_t first = 0; first + 1 < experience.size(); first += kStagesAlike) {
    const std::size_t count = std::min(kStagesAlike, experience.size() - 1 - first);
    take_off_luck(
        std::span(experience).subspan(first, count),
        surprises.middleCols(static_cast<Eigen::Index>(first), static_cast<Eigen::Index>(count)));
  }
  Eigen::MatrixXf errors = surprises;
  for (column = stages - 2; column >= 0; --column)
    errors.col(column) += kLambda * errors.col(column + 1);
  return {errors, surprises};
}

}  // namespace snakepit::autopilot
