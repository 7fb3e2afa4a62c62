#include "rating/ratings.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace snakepit {
namespace {

using Eigen::Index;

// Strengths are in logits. The prior is normal about 0 with a deviation of 4, or 700 points: it
// keeps a bot that always wins finite, and is outweighed by a single game.
constexpr double kPriorPrecision = 1.0 / 16;
constexpr int kMostNewtonSteps = 100;

using Eigen::VectorXd;
using BySeat = std::array<double, kMaxSeats>;

// A game's seats from the best down.
struct Placed {
  Index player;
  int minus_merit;
  double weight = 0;  // e to its strength
};
using Order = std::span<const Placed>;

// The winner is drawn from all, each as likely as its weight, then the next from the rest, and so
// on. Tied bots are drawn by Efron's rule, and a tie for last place needs no draw. `visit` gets the
// seat drawn, the first that took part, the chances, and the sum of the weights.
template <typename Visit>
void for_each_draw(Order order, Visit visit) {
  const std::size_t size = order.size();
  BySeat chances;
  for (std::size_t first = 0, end = 0; first < size; first = end) {
    while (end < size && order[end].minus_merit == order[first].minus_merit) ++end;
    for (std::size_t drawn = first; drawn < end && end < size; ++drawn) {
      const double still_in = static_cast<double>(end - drawn) / static_cast<double>(end - first);
      double total = 0;
      for (std::size_t at = first; at < size; ++at)
        total += chances[at] = order[at].weight * (at < end ? still_in : 1);
      const double share = 1 / total;
      for (std::size_t at = first; at < size; ++at) chances[at] *= share;
      visit(drawn, first, chances, total);
    }
  }
}

// The log-likelihood of the games with the prior, and its derivatives. The second is never written
// out as a matrix, so all of the work is in proportion to the games.
class Fit {
 public:
  Fit(std::size_t players, std::span<const GameResult> games)
      : count_(static_cast<Index>(players)) {
    for (const GameResult& game : games) {
      const auto start = std::ssize(seats_);
      for (const SeatResult& seat : game)
        seats_.push_back({static_cast<Index>(seat.player), -seat.ranked_by()});
      std::ranges::sort(seats_.begin() + start, seats_.end(), {}, &Placed::minus_merit);
      sizes_.push_back(game.size());
    }
  }

  void measure(const VectorXd& strengths) {
    const VectorXd weights = strengths.array().exp();
    for (Placed& seat : seats_) seat.weight = weights[seat.player];
    value_ = -kPriorPrecision * strengths.squaredNorm() / 2;
    slope_ = -kPriorPrecision * strengths;
    scatter_.setConstant(count_, kPriorPrecision);
    precision_.setConstant(count_, kPriorPrecision);
    for_each_game([&](Order order) { add(order, strengths); });
  }

  double value() const { return value_; }
  const VectorXd& scatter() const { return scatter_; }
  const VectorXd& precision() const { return precision_; }

  // By conjugate gradients. Games say nothing of the mean, so a step leaves it at 0.
  VectorXd newton_step() const {
    VectorXd step = VectorXd::Zero(count_);
    VectorXd left = slope_;
    VectorXd direction = step;
    for (double first = 0, last = 1; true;) {
      VectorXd guess = left.cwiseQuotient(precision_);
      guess.array() -= guess.mean();
      const double size = left.dot(guess);
      first = std::max(first, size);
      if (!(size > 1e-4 * first + 1e-20)) return step;
      direction = guess + size / std::exchange(last, size) * direction;
      const VectorXd change = curvature_times(direction);
      const double length = size / direction.dot(change);
      step += length * direction;
      left -= length * change;
    }
  }

  // The curvature, were all players of a group to move as one.
  Eigen::MatrixXd curvature_of(std::span<const Index> group_of, Index groups) const {
    Eigen::MatrixXd curvature = Eigen::MatrixXd::Zero(groups, groups);
    for (const Index group : group_of) curvature(group, group) += kPriorPrecision;
    for_each_link([&](Index player, Index other, double link) {
      curvature(group_of[player], group_of[player]) += link;
      curvature(group_of[player], group_of[other]) -= link;
    });
    return curvature;
  }

  // For each player, the share of its rivals' uncertainty that comes back to it.
  VectorXd echoes() const {
    VectorXd shares = VectorXd::Zero(count_);
    for_each_link([&](Index player, Index other, double link) {
      shares[player] += link * link / (precision_[player] * precision_[other]);
    });
    return shares;
  }

 private:
  template <typename Visit>
  void for_each_game(Visit visit) const {
    const Placed* next = seats_.data();
    for (const std::size_t size : sizes_) visit(Order(std::exchange(next, next + size), size));
  }

  // With how firmly one game ties each two of its players together, in both orders.
  template <typename Visit>
  void for_each_link(Visit visit) const {
    std::array<BySeat, kMaxSeats> links;
    for_each_game([&](Order order) {
      for (std::size_t at = 0; at < order.size(); ++at) std::fill_n(links[at].begin(), at, 0);
      for_each_draw(order, [&](std::size_t, std::size_t first, const BySeat& chances, double) {
        for (std::size_t at = first; at < order.size(); ++at) {
          for (std::size_t other = first; other < at; ++other)
            links[at][other] += chances[at] * chances[other];
        }
      });
      for (std::size_t at = 0; at < order.size(); ++at) {
        for (std::size_t other = 0; other < at; ++other) {
          visit(order[at].player, order[other].player, links[at][other]);
          visit(order[other].player, order[at].player, links[at][other]);
        }
      }
    });
  }

  void add(Order order, const VectorXd& strengths) {
    BySeat surprise{};
    for_each_draw(order,
                  [&](std::size_t drawn, std::size_t first, const BySeat& chances, double total) {
                    value_ += strengths[order[drawn].player] - std::log(total);
                    surprise[drawn] += 1;
                    for (std::size_t at = first; at < order.size(); ++at) {
                      surprise[at] -= chances[at];
                      precision_[order[at].player] += chances[at] * (1 - chances[at]);
                    }
                  });
    for (std::size_t at = 0; at < order.size(); ++at) {
      slope_[order[at].player] += surprise[at];
      scatter_[order[at].player] += surprise[at] * surprise[at];
    }
  }

  VectorXd curvature_times(const VectorXd& direction) const {
    VectorXd product = kPriorPrecision * direction;
    for_each_game([&](Order order) {
      for_each_draw(order, [&](std::size_t, std::size_t first, const BySeat& chances, double) {
        double mean = 0;
        for (std::size_t at = first; at < order.size(); ++at)
          mean += chances[at] * direction[order[at].player];
        for (std::size_t at = first; at < order.size(); ++at)
          product[order[at].player] += chances[at] * (direction[order[at].player] - mean);
      });
    });
    return product;
  }

  Index count_;
  std::vector<Placed> seats_;  // game after game
  std::vector<std::size_t> sizes_;
  double value_ = 0;
  VectorXd slope_;
  VectorXd scatter_;    // the sum of each game's slope squared
  VectorXd precision_;  // the curvature's diagonal
};

// Newton's method. It leaves `fit` measured at the result.
VectorXd maximise(Fit& fit, Index count) {
  VectorXd strengths = VectorXd::Zero(count);
  fit.measure(strengths);
  for (int steps = 0; steps < kMostNewtonSteps; ++steps) {
    VectorXd step = fit.newton_step();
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

// The diagonal of the curvature's inverse, which would cost the cube of the players. So those of
// like strength form a group: its variance is exact, and a member adds what its own games leave.
VectorXd variances_of(const Fit& fit, const VectorXd& strengths, Index groups) {
  const Index count = strengths.size();
  std::vector<Index> by_strength(count);
  std::iota(by_strength.begin(), by_strength.end(), 0);
  std::ranges::stable_sort(by_strength, {}, [&](Index player) { return strengths[player]; });
  std::vector<Index> group_of(count);
  VectorXd totals = VectorXd::Zero(groups);
  for (Index rank = 0; rank < count; ++rank) {
    group_of[by_strength[rank]] = rank * groups / count;
    totals[rank * groups / count] += fit.precision()[by_strength[rank]];
  }
  Eigen::MatrixXd root = Eigen::MatrixXd::Identity(groups, groups);
  fit.curvature_of(group_of, groups).llt().matrixL().solveInPlace(root);
  const VectorXd echoes = groups < count ? fit.echoes() : VectorXd::Zero(count);
  VectorXd variances(count);
  for (Index player = 0; player < count; ++player) {
    const double own = 1 / fit.precision()[player] - 1 / totals[group_of[player]];
    variances[player] = root.col(group_of[player]).squaredNorm() + own / (1 - echoes[player]);
  }
  return variances;
}

}  // namespace

std::vector<Rating> fit_ratings(std::size_t players, std::span<const GameResult> games,
                                Intervals intervals) {
  if (players == 0) return {};
  const auto count = static_cast<Index>(players);
  Fit fit(players, games);
  const VectorXd strengths = maximise(fit, count);
  const VectorXd variances =
      variances_of(fit, strengths, static_cast<Index>(std::min(players, intervals.exact_up_to)));
  // Games say nothing of the mean, and ratings are measured from it.
  const double variance_of_mean = 1 / (kPriorPrecision * static_cast<double>(count));
  // To a tenth, so that the order of the sums cannot part equal bots.
  const auto points = [](double logits) {
    return std::round((kMeanRating + logits * kPointsForALogit) * 10) / 10;
  };
  std::vector<Rating> ratings;
  for (Index player = 0; player < count; ++player) {
    // A bot whose results scatter more than the model expects is known less well.
    const double widening = std::max(fit.scatter()[player] / fit.precision()[player], 1.0);
    const double margin = kDeviationsFor95 * intervals.widening *
                          std::sqrt(widening * std::max(variances[player] - variance_of_mean, 0.0));
    const double strength = strengths[player];
    ratings.push_back({points(strength), points(strength - margin), points(strength + margin)});
  }
  return ratings;
}

}  // namespace snakepit
