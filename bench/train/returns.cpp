#include "returns.h"

#include <Eigen/Cholesky>
#include <span>

#include "core/parallel.h"

namespace snakepit::autopilot {
namespace {

constexpr float kLambda = 0.55F;
constexpr float kFaith = 0.95F;
constexpr std::size_t kStagesAlike = 40;  // share one estimate of what luck is worth

Eigen::RowVectorXf costs_of(const Shapes& shapes, int length, const Network& network) {
  const Network::Knot knot = network.at(length);
  Eigen::RowVectorXf costs(shapes.size());
  for (Eigen::Index index = 0; index < costs.size(); ++index)
    costs[index] = network.cost(shapes[index], knot);
  return costs;
}

template <typename RowOf>
Eigen::MatrixXf by_stage(const Experience& experience, RowOf row_of) {
  Eigen::MatrixXf rows(experience.size(), experience[0].steps.size());
  Eigen::Index next = 0;
  map_in_order(
      experience.size(), available_cores(),
      [&](std::size_t at) { return row_of(experience[at], static_cast<Eigen::Index>(at)); },
      [&](const Eigen::RowVectorXf& row) { rows.row(next++) = row; });
  return rows;
}

void take_off_luck(std::span<const Stage> stages, Eigen::Ref<Eigen::MatrixXf> surprises) {
  Eigen::MatrixXd squares = Eigen::MatrixXd::Identity(kLucks, kLucks) * 100;
  Eigen::VectorXd products = Eigen::VectorXd::Zero(kLucks);
  Eigen::Index row = 0;
  for (const Stage& stage : stages) {
    const Eigen::MatrixXf lucks = weighed(stage.lucks);
    squares += Eigen::MatrixXf(lucks * lucks.transpose()).cast<double>();
    products += Eigen::VectorXf(lucks * weighed(surprises.row(row++)).transpose()).cast<double>();
  }
  const Eigen::RowVectorXf worth = squares.llt().solve(products).cast<float>().transpose();
  row = 0;
  for (const Stage& stage : stages) surprises.row(row++) -= worth * stage.lucks;
}

}  // namespace

Returns::Returns(const Experience& experience, const Network& old, const Network& next)
    : experience_(experience),
      old_costs_(by_stage(experience, [&](const Stage& stage, Eigen::Index /*row*/) {
        return costs_of(stage.sequels, stage.length + 1, &stage == &experience.back() ? next : old);
      })) {}

Eigen::MatrixXf Returns::errors_of(const Network& network) const {
  Eigen::MatrixXf errors =
      by_stage(experience_, [&](const Stage& stage, Eigen::Index row) -> Eigen::RowVectorXf {
        Eigen::RowVectorXf later = old_costs_.row(row);
        if (&stage != &experience_.back())
          later += kFaith * (costs_of(stage.sequels, stage.length + 1, network) - later);
        return stage.steps + later - costs_of(stage.shapes, stage.length, network);
      });
  for (std::size_t first = 0; first < experience_.size(); first += kStagesAlike) {
    const std::size_t count = std::min(kStagesAlike, experience_.size() - first);
    take_off_luck(
        std::span(experience_).subspan(first, count),
        errors.middleRows(static_cast<Eigen::Index>(first), static_cast<Eigen::Index>(count)));
  }
  errors.colwise() -= errors.rowwise().mean().eval();
  // Only the first branch was played on. The others get what befell it, so that they still compare.
  for (Eigen::Index row = errors.rows() - 2; row >= 0; --row) {
    for (Eigen::Index column = 0; column < errors.cols(); ++column)
      errors(row, column) += kFaith * kLambda * errors(row + 1, column - column % kGroup);
  }
  return errors;
}

}  // namespace snakepit::autopilot
