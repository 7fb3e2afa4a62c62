#include "rating/ratings.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace snakepit {
namespace {

using Eigen::Index;

// Strengths are in logits. The prior is normal about 0 with a deviation of 4, or 700 points: it
// keeps a bot that always wins finite, and is outweighed by a single game.
constexpr double kPriorPrecision = 1.0 / 16;
constexpr double kDeviationsFor95 = 1.959964;
constexpr int kMostNewtonSteps = 100;

// The log-likelihood of the games with the prior, and its derivatives.
class Fit {
 public:
  Fit(std::size_t players, std::span<const GameResult> games)
      : games_(games), count_(static_cast<Index>(players)), curvature_(count_, count_) {}

  void measure(const Eigen::VectorXd& strengths) {
    value_ = -kPriorPrecision * strengths.squaredNorm() / 2;
    slope_ = -kPriorPrecision * strengths;
    scatter_.setConstant(count_, kPriorPrecision);
    curvature_.setZero();
    curvature_.diagonal().setConstant(kPriorPrecision);
    for (const GameResult& game : games_) add(game, strengths);
  }

  double value() const { return value_; }
  const Eigen::VectorXd& slope() const { return slope_; }
  const Eigen::VectorXd& scatter() const { return scatter_; }
  Eigen::MatrixXd& curvature() { return curvature_; }

 private:
  using BySeat = std::array<double, kMaxSeats>;

  // The winner is drawn from all, each as likely as e to its strength, then the next from the rest,
  // and so on. Tied bots are drawn by Efron's rule, and a tie for last place needs no draw.
  void add(const GameResult& game, const Eigen::VectorXd& strengths) {
    order_.clear();
    for (const SeatResult& seat_result : game)
      order_.emplace_back(-seat_result.ranked_by(), seat_result.player);
    std::ranges::sort(order_);
    const std::size_t size = order_.size();
    BySeat weights{};
    BySeat surprise{};
    for (std::size_t at = 0; at < size; ++at) weights[at] = std::exp(strengths[order_[at].second]);

    for (std::size_t first = 0, end = 0; first < size; first = end) {
      while (end < size && order_[end].first == order_[first].first) ++end;
      for (std::size_t drawn = first; drawn < end && end < size; ++drawn) {
        BySeat chances = weights;
        const double still_in = static_cast<double>(end - drawn) / static_cast<double>(end - first);
        for (std::size_t at = first; at < end; ++at) chances[at] *= still_in;
        value_ += strengths[order_[drawn].second] - add_draw(chances, first, surprise);
        surprise[drawn] += 1;
      }
    }
    for (std::size_t at = 0; at < size; ++at) {
      slope_[order_[at].second] += surprise[at];
      scatter_[order_[at].second] += surprise[at] * surprise[at];
    }
  }

  // Returns the logarithm of the sum of the weights from `first` on.
  double add_draw(BySeat& weights, std::size_t first, BySeat& surprise) {
    double total = 0;
    for (std::size_t at = first; at < order_.size(); ++at) total += weights[at];
    for (std::size_t at = first; at < order_.size(); ++at) weights[at] /= total;
    for (std::size_t at = first; at < order_.size(); ++at) {
      const Index player = order_[at].second;
      surprise[at] -= weights[at];
      curvature_(player, player) += weights[at];
      for (std::size_t other = first; other < order_.size(); ++other) {
        curvature_(order_[other].second, player) -= weights[at] * weights[other];
      }
    }
    return std::log(total);
  }

  std::span<const GameResult> games_;
  Index count_;
  std::vector<std::pair<int, Index>> order_;  // minus the merit, and the player
  double value_ = 0;
  Eigen::VectorXd slope_;
  Eigen::VectorXd scatter_;  // the sum of each game's slope squared
  Eigen::MatrixXd curvature_;
};

// In place, since the matrix is most of the memory.
using Factors = Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>;

// Newton's method. It leaves `fit` measured at the result.
Eigen::VectorXd maximise(Fit& fit, Index count) {
  Eigen::VectorXd strengths = Eigen::VectorXd::Zero(count);
  fit.measure(strengths);
  for (int steps = 0; steps < kMostNewtonSteps; ++steps) {
    Eigen::VectorXd step = Factors(fit.curvature()).solve(fit.slope());
    const double before = fit.value();
    const double length = step.cwiseAbs().maxCoeff();
    if (length > 2) step *= 2 / length;
    for (fit.measure(strengths + step); fit.value() < before && step.norm() > 1e-4;) {
      step /= 2;
      fit.measure(strengths + step);
    }
    strengths += step;
    if (length < 1e-4) break;
  }
  return strengths;
}

// The diagonal of the inverse, a few columns at a time.
Eigen::VectorXd variances_of(Eigen::MatrixXd& curvature) {
  constexpr Index kColumns = 128;
  const Factors factors(curvature);
  const Index count = curvature.rows();
  Eigen::VectorXd variances(count);
  for (Index first = 0; first < count; first += kColumns) {
    const Index left = count - first;
    Eigen::MatrixXd columns = Eigen::MatrixXd::Identity(left, std::min(left, kColumns));
    curvature.bottomRightCorner(left, left).triangularView<Eigen::Lower>().solveInPlace(columns);
    variances.segment(first, columns.cols()) = columns.colwise().squaredNorm();
  }
  return variances;
}

}  // namespace

std::vector<Rating> fit_ratings(std::size_t players, std::span<const GameResult> games) {
  if (players == 0) return {};
  const auto count = static_cast<Index>(players);
  Fit fit(players, games);
  const Eigen::VectorXd strengths = maximise(fit, count);
  const Eigen::VectorXd expected_scatter = fit.curvature().diagonal();
  const Eigen::VectorXd variances = variances_of(fit.curvature());

  // Games say nothing of the mean, and ratings are measured from it.
  const double variance_of_mean = 1 / (kPriorPrecision * static_cast<double>(count));
  // To a tenth, so that the order of the sums cannot part equal bots.
  const auto points = [](double logits) {
    return std::round((kMeanRating + logits * kPointsForALogit) * 10) / 10;
  };
  std::vector<Rating> ratings;
  for (Index player = 0; player < count; ++player) {
    // A bot whose results scatter more than the model expects is known less well.
    const double widening = std::max(fit.scatter()[player] / expected_scatter[player], 1.0);
    const double margin = kDeviationsFor95 *
                          std::sqrt(widening * std::max(variances[player] - variance_of_mean, 0.0));
    const double strength = strengths[player];
    ratings.push_back({points(strength), points(strength - margin), points(strength + margin)});
  }
  return ratings;
}

}  // namespace snakepit
