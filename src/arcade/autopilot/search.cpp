#include "arcade/autopilot/search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

#include "arcade/autopilot/walker.h"

namespace snakepit::autopilot {
namespace {

constexpr float kEndless = std::numeric_limits<float>::infinity();
constexpr int kMostFirstTries = 60;
constexpr int kMostRefusals = 40;  // a safety check that fails is slow
constexpr int kMostWalksForEachJudged = 6;

std::uint64_t hash_of(const Route& route) {
  std::uint64_t hash = 0;
  for (const Spot spot : route) hash = (hash ^ hash >> 29U) * 0x9e3779b97f4a7c15U + spot;
  return hash;
}

}  // namespace

class Search::Run {
 public:
  Run(Search& search, const Errand& errand, const SafetyCheck& is_safe, std::vector<Rival>* rivals)
      : search_(search),
        errand_(errand),
        is_safe_(is_safe),
        rivals_(rivals),
        random_(errand.food, {errand.snake.head(), errand.snake.body.size()}),
        walker_(errand, random_),
        has_critic_(search.critic_ && search.critic_->knows(errand.snake.length() + 1)) {}

  Route find() {
    begin();
    if (!best_.empty()) anneal();
    return best_;
  }

 private:
  // Follows each guide, and wanders first if none of them led to a safe route.
  void begin() {
    std::vector<Guide>& guides = search_.guides_;
    for (std::size_t index = 0; index < guides.size(); ++index) {
      const auto delays = static_cast<float>(index * (index + 1)) / 2;
      guides[index].survey(errand_, static_cast<int>(errand_.knobs[slack] * delays), random_);
    }
    const int most_steps = 2 * errand_.town.size().cells();
    for (const Guide& guide : guides) {
      if (walker_.walk({.most_steps = most_steps}, guide, tried_)) judge(best_cost_);
    }
    for (int tries = 1; best_.empty() && tries <= kMostFirstTries && !is_hopeless(); ++tries) {
      const Detour detour{.wander = static_cast<int>(below(static_cast<std::size_t>(tries) * 2)),
                          .gait = static_cast<Gait>(below(kGaitCount)),
                          .most_steps = most_steps};
      if (walker_.walk(detour, guides[below(guides.size())], tried_)) judge(best_cost_);
    }
  }

  void anneal() {
    Route route = best_;
    float cost = best_cost_;
    walker_.adopt(route);
    const float budget = routes_to_judge();
    float judged = 0;
    for (float walks = 0; judged < budget && walks < kMostWalksForEachJudged * budget; ++walks) {
      if (walker_.forks().empty()) return;
      const Guide& guide = search_.guides_[below(search_.guides_.size())];
      if (!walker_.walk(detour_from(route), guide, tried_)) continue;
      const float limit = cost + errand_.knobs[heat] * (1 - ++judged / budget) * random_.fraction();
      if (const float tried_cost = judge(limit); tried_cost < limit) {
        cost = tried_cost;
        route.swap(tried_);
        walker_.adopt(route);
      }
      if (is_hopeless()) return;
    }
  }

  // A small board has few routes, and on a large one each is slow to judge.
  float routes_to_judge() const {
    const auto cells = static_cast<float>(errand_.town.size().cells());
    const float share = std::min(cells / kTunedCells, kTunedCells * kTunedCells / (cells * cells));
    const float least =
        std::min(errand_.knobs[effort], 0.5F) * std::min(std::sqrt(kTunedCells / cells), 1.0F);
    const float effort_here = std::max(errand_.knobs[effort] * share, least);
    return effort_here * static_cast<float>(best_.size() + 10);
  }

  Detour detour_from(const Route& route) {
    const auto steps = static_cast<int>(route.size()) - 1;
    return {.kept = walker_.forks()[below(walker_.forks().size())],
            .wander = 1 + static_cast<int>(below(std::size_t{1} << below(6))),
            .gait = static_cast<Gait>(below(kGaitCount)),
            .rejoins = random_.fraction() < errand_.knobs[rejoining],
            .is_reckless = random_.fraction() < errand_.knobs[reckless],
            .most_steps = std::min(steps + steps / 8 + static_cast<int>(errand_.knobs[stretch]),
                                   2 * errand_.town.size().cells())};
  }

  // The cost of the route just tried, or some cost above `limit`. Notes the best.
  float judge(float limit) {
    const float cost = has_critic_ ? recall_or_ask_critic() : ask_judge(limit);
    if (cost >= best_cost_) return cost;
    if (!is_safe_(after_)) {
      ++refusals_;
      return kEndless;
    }
    best_ = tried_;
    best_cost_ = cost;
    best_judged_ = std::min(best_judged_, judged_);
    return cost;
  }

  float ask_judge(float limit) {
    const auto steps = static_cast<float>(tried_.size());
    after_.follow(errand_.snake, tried_);
    return steps + search_.judge_.cost(after_, errand_.knobs, limit - steps);
  }

  // A route that is known and still beats the best was unsafe.
  float recall_or_ask_critic() {
    const auto [known, is_new] = costs_.try_emplace(hash_of(tried_), kEndless);
    if (!is_new) return known->second < best_cost_ ? kEndless : known->second;
    const Counsel& counsel = search_.counsel_;
    judged_ = ask_judge(best_judged_ + counsel.margin);
    if (judged_ > best_judged_ + counsel.margin) return kEndless;
    const auto steps = static_cast<float>(tried_.size());
    known->second =
        judged_ * (1 - counsel.trust) + (steps + search_.critic_->cost(after_)) * counsel.trust;
    if (rivals_ != nullptr) rivals_->push_back({known->second, tried_});
    return known->second;
  }

  bool is_hopeless() const { return refusals_ > kMostRefusals; }
  std::size_t below(std::size_t bound) { return (random_.next() >> 32U) * bound >> 32U; }

  Search& search_;
  const Errand& errand_;
  const SafetyCheck& is_safe_;
  std::vector<Rival>* rivals_;
  Random random_;
  Walker walker_;
  bool has_critic_;
  std::unordered_map<std::uint64_t, float> costs_;
  float judged_ = kEndless;  // the judge's costs of the route just tried, and of a safe one
  float best_judged_ = kEndless;
  Route tried_;
  Timetable after_;
  Route best_;
  float best_cost_ = kEndless;
  int refusals_ = 0;
};

Search::Search(const Town& town, const Roads& roads, std::size_t guides, const Counsel& counsel)
    : town_(town), roads_(roads), judge_(town, roads), counsel_(counsel), guides_(guides) {
  const Size size = town.size();
  if (counsel.network != nullptr && size.rows == kCriticSide && size.columns == kCriticSide)
    critic_.emplace(town, roads, *counsel.network);
}

Route Search::find(const Timetable& snake, Spot food, const Knobs& knobs,
                   const SafetyCheck& is_safe, std::vector<Rival>* rivals) {
  const Errand errand(town_, roads_, snake, food, knobs);
  return Run(*this, errand, is_safe, rivals).find();
}

}  // namespace snakepit::autopilot
