#include "coach/value_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/random.h"

namespace snakepit::coach {
namespace {

constexpr std::size_t kSpreadCandidates = 24;
constexpr std::size_t kNearCandidates = 12;
constexpr std::size_t kFirstSeeds = 8;
constexpr double kNearShare = 0.2;  // of a range, to either side

class ValueSearch {
 public:
  ValueSearch(std::span<const Constant> constants, std::uint64_t seed, const Trials& trials)
      : constants_(constants), own_(own_values(constants)), random_(seed), trials_(trials) {}

  FoundValues run() {
    Values best = race(spread());
    if (!is_cut_short_) best = race(near(best));
    best = without_idle_changes(best);
    return {best, points_.size(), unplayable_.size(), is_cut_short_};
  }

 private:
  // `share` is from 0 up to 1, of the range.
  static double value_at_share(const Constant& constant, double share) {
    const auto steps = static_cast<double>(constant.most - constant.least + 1);
    const auto step = constant.least + static_cast<std::int64_t>(std::floor(share * steps));
    return constant.value_at(std::clamp(step, constant.least, constant.most));
  }

  // A Latin hypercube: each constant takes values from end to end of its range.
  std::vector<Values> spread() {
    std::vector<Values> candidates(kSpreadCandidates);
    std::vector<double> places(kSpreadCandidates);
    std::iota(places.begin(), places.end(), 0);
    for (const Constant& constant : constants_) {
      random_.shuffle(places);
      for (std::size_t index = 0; index < places.size(); ++index)
        candidates[index].push_back(
            value_at_share(constant, places[index] / (kSpreadCandidates - 1)));
    }
    candidates.insert(candidates.begin(), own_);
    return candidates;
  }

  // Each moves one constant, and any other by the toss of a coin.
  std::vector<Values> near(const Values& centre) {
    std::vector<Values> candidates{centre};
    for (std::size_t count = 0; count < kNearCandidates; ++count) {
      Values& values = candidates.emplace_back(centre);
      for (std::size_t index = 0; index < values.size(); ++index) {
        if (index != count % values.size() && random_.below(2) == 0) continue;
        const Constant& constant = constants_[index];
        const double low = constant.value_at(constant.least);
        const double share = (centre[index] - low) / (constant.value_at(constant.most) - low);
        const double shift = kNearShare * (2 * static_cast<double>(random_.fraction()) - 1);
        values[index] = value_at_share(constant, std::clamp(share + shift, 0.0, 1.0));
      }
    }
    return candidates;
  }

  // Seeds are played in their order. Returns whether it has its points on this one.
  bool play(const Values& values, std::size_t seed) {
    const auto known = points_.find(values);
    if (known != points_.end() && known->second.size() > seed) return true;
    if (unplayable_.contains(values)) return false;
    is_cut_short_ = is_cut_short_ || games_ == kMostSearchGames || !trials_.has_time();
    if (is_cut_short_) return false;
    const std::optional<int> points = trials_.points(values, seed);
    if (!points) {
      unplayable_.insert(values);
      return false;
    }
    ++games_;
    points_[values].push_back(*points);
    return true;
  }

  // The best first, and of equals the earlier. One that scored in each game as an earlier one did
  // goes last, or the twins that an idle constant makes would crowd out the real rivals.
  void rank(std::vector<Values>& field, std::size_t seeds) const {
    std::set<std::vector<int>> seen;
    std::map<Values, std::pair<bool, long>> worth;
    for (const Values& values : field) {
      std::vector<int> points = points_.at(values);
      points.resize(seeds);
      worth[values] = {seen.insert(points).second,
                       std::accumulate(points.begin(), points.end(), 0L)};
    }
    std::ranges::stable_sort(field, std::greater(),
                             [&](const Values& values) { return worth.at(values); });
  }

  Values race(const std::vector<Values>& entered) {
    std::vector<Values> field;
    for (const Values& values : entered) {
      if (std::ranges::count(field, values) == 0) field.push_back(values);
    }
    std::size_t round_ends = kFirstSeeds;
    for (std::size_t seed = 0; seed < kSearchSeeds && field.size() > 1; ++seed) {
      bool is_whole = true;
      for (const Values& values : field)
        is_whole = (play(values, seed) || unplayable_.contains(values)) && is_whole;
      std::erase_if(field, [&](const Values& values) { return unplayable_.contains(values); });
      if (!is_whole) {
        if (seed > 0) rank(field, seed);
        break;
      }
      if (seed + 1 < round_ends) continue;
      rank(field, round_ends);
      field.resize(std::min(field.size(), std::max<std::size_t>((field.size() + 1) / 2, 2)));
      round_ends *= 2;
    }
    return field.empty() ? own_ : field.front();
  }

  // A constant that changes no game would otherwise come back with a value drawn by chance.
  Values without_idle_changes(Values best) {
    for (std::size_t index = 0; index < best.size(); ++index) {
      Values undone = best;
      undone[index] = own_[index];
      if (undone == best) continue;
      std::size_t seed = 0;
      while (seed < kSearchSeeds / 2 && play(best, seed) && play(undone, seed) &&
             points_.at(best)[seed] == points_.at(undone)[seed])
        ++seed;
      if (seed == kSearchSeeds / 2) best = undone;
    }
    return best;
  }

  std::span<const Constant> constants_;
  Values own_;
  Random random_;
  const Trials& trials_;
  std::map<Values, std::vector<int>> points_;  // by seed
  std::set<Values> unplayable_;
  std::size_t games_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace

Values own_values(std::span<const Constant> constants) {
  Values values(constants.size());
  std::ranges::transform(constants, values.begin(), &Constant::value);
  return values;
}

FoundValues search_values(std::span<const Constant> constants, std::uint64_t seed,
                          const Trials& trials) {
  return ValueSearch(constants, seed, trials).run();
}

}  // namespace snakepit::coach
