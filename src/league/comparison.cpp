#include "league/comparison.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/random.h"

namespace snakepit {
namespace {

constexpr double kFalseVerdicts = 0.05;
constexpr std::size_t kLeastPairs = 16;  // for the spread to be known well enough
// A change that seldom matters leaves the first pairs all equal.
constexpr std::size_t kLeastPairsForSame = 100;
constexpr double kNegligibleShare = 0.03;  // of the mean score
// The interval is at its tightest near ten times this many pairs.
constexpr double kMixturePairs = 12;

double to_hundredths(double value) {
  return std::round(value * 100) / 100;
}

}  // namespace

void Comparison::add(const Pair& pair) {
  ++pairs_;
  new_sum_ += pair.new_score;
  old_sum_ += pair.old_score;
  squares_ += std::pow(pair.difference(), 2);
  if (pair.difference() == 0) return;
  const auto width = [](const Pair& each) { return std::abs(each.difference()); };
  widest_.insert(std::ranges::upper_bound(widest_, width(pair), std::greater(), width), pair);
  widest_.resize(std::min(widest_.size(), kPairsShown));
}

double Comparison::mean_of(double sum) const {
  return pairs_ == 0 ? 0 : sum / static_cast<double>(pairs_);
}

double Comparison::difference() const {
  return mean_of(new_sum_ - old_sum_);
}

// Robbins's confidence sequence for a normal mean. It is widened early on, as Student's t would be,
// since the spread is only estimated.
double Comparison::margin() const {
  const auto count = static_cast<double>(pairs_);
  if (pairs_ < 2) return mean_of(new_sum_ + old_sum_);
  const double variance = std::max(squares_ - count * std::pow(difference(), 2), 0.0) / (count - 1);
  const double mixed = count + kMixturePairs;
  return (1 + 4 / count) *
         std::sqrt(variance * mixed *
                   (std::log(mixed / kMixturePairs) - 2 * std::log(kFalseVerdicts))) /
         count;
}

Verdict Comparison::verdict() const {
  if (pairs_ >= kLeastPairs && std::abs(difference()) > margin()) {
    return difference() > 0 ? Verdict::better : Verdict::worse;
  }
  const double negligible = std::max(kNegligibleShare * mean_of(old_sum_), 1.0);
  const bool has_enough = pairs_ >= std::clamp(most_pairs_, kLeastPairs, kLeastPairsForSame);
  return has_enough && std::abs(difference()) + margin() <= negligible ? Verdict::same
                                                                       : Verdict::undecided;
}

Message Comparison::sentence() const {
  const double size = std::abs(difference());
  switch (verdict()) {
    case Verdict::better:
      return tr(
          "The new bot is better: over {} pairs of games it scored {:.1f} points more a game "
          "(between {:.1f} and {:.1f}).",
          "新程序更强：在 {} 对对局中，它平均每局多得 {:.1f} 分（在 {:.1f} 到 {:.1f} 之间）。",
          pairs_, size, size - margin(), size + margin());
    case Verdict::worse:
      return tr(
          "The new bot is worse: over {} pairs of games it scored {:.1f} points less a game "
          "(between {:.1f} and {:.1f}).",
          "新程序更弱：在 {} 对对局中，它平均每局少得 {:.1f} 分（在 {:.1f} 到 {:.1f} 之间）。",
          pairs_, size, size - margin(), size + margin());
    case Verdict::same:
      if (widest_.empty()) {
        return tr("The two are the same: they scored alike in all {} pairs of games.",
                  "两者相同：{} 对对局的得分完全一样。", pairs_);
      }
      return tr(
          "The two are as good as the same: after {} pairs of games they differ by {:.1f} points a "
          "game at most.",
          "两者几乎相同：经过 {} 对对局，平均每局最多相差 {:.1f} 分。", pairs_, size + margin());
    case Verdict::undecided: break;
  }
  if (pairs_ < kLeastPairs) {
    return tr("It is too early to tell: that takes {} pairs of games at least.",
              "现在还无法判断：至少需要 {} 对对局。", kLeastPairs);
  }
  return tr(
      "It is too close to call after {} pairs of games: the change is worth between {:+.1f} and "
      "{:+.1f} points a game.",
      "经过 {} 对对局仍然难分高下：这次改动的效果在每局 {:+.1f} 到 {:+.1f} 分之间。", pairs_,
      difference() - margin(), difference() + margin());
}

Json Comparison::json(bool in_chinese) const {
  constexpr std::array kNames{"better", "worse", "same", "undecided"};
  return {{"verdict", kNames[static_cast<std::size_t>(verdict())]},
          {"games", pairs_},
          {"difference", to_hundredths(difference())},
          {"low", to_hundredths(difference() - margin())},
          {"high", to_hundredths(difference() + margin())},
          {"new_mean", to_hundredths(mean_of(new_sum_))},
          {"old_mean", to_hundredths(mean_of(old_sum_))},
          {"sentence", sentence().in(in_chinese)}};
}

std::vector<std::size_t> draw_opponents(std::size_t count, std::uint64_t seed) {
  std::vector<std::size_t> drawn(count);
  std::iota(drawn.begin(), drawn.end(), 0);
  if (count <= kUsualField.size()) return drawn;
  Random(seed).shuffle(drawn);
  drawn.resize(kUsualField.size());
  return drawn;
}

}  // namespace snakepit
