#include "arcade/autopilot/lifeline.h"

#include <algorithm>
#include <cassert>

#include "core/random.h"

namespace snakepit::autopilot {
namespace {

constexpr int kMostExtensions = 8;
constexpr int kMostIdleTries = 10;  // searches that find no escape, or none that helps
constexpr std::size_t kStepsBetweenSearches = 4;

// A random walk that prefers the streets, and backs up further each time that it is trapped.
class EscapeSearch {
 public:
  EscapeSearch(const Town& town, const Timetable& snake)
      : town_(town), snake_(snake), random_(snake.head(), {snake.body.size()}) {}

  // Keeps off the `shunned` cells where it can. Empty if it gives up.
  Route find(const std::vector<bool>& shunned) {
    opens_.assign(snake_.opens.begin(), snake_.opens.end());
    steps_.assign(1, {snake_.head(), 0, 0});
    std::size_t traps = 0;
    for (int work = 20 * snake_.length() + 100; work > 0; --work) {
      if (steps_.back().on_streets == snake_.length()) return route();
      if (advance(shunned)) continue;
      const std::size_t back = 1 + random_.below(std::size_t{2} << (++traps % 8));
      for (std::size_t step = 0; step < back && steps_.size() > 1; ++step) {
        opens_[steps_.back().spot] = steps_.back().opened;
        steps_.pop_back();
      }
    }
    return {};
  }

 private:
  struct Step {
    Spot spot;
    int opened;      // the cell's time before this step
    int on_streets;  // steps in a row
  };

  bool advance(const std::vector<bool>& shunned) {
    const Step last = steps_.back();
    const Spot neck = steps_.size() > 1 ? steps_[steps_.size() - 2].spot : snake_.neck();
    const auto time = static_cast<int>(steps_.size());
    Spot chosen = 0;
    float least = 0;
    for (const Spot to : town_.open_ground().exits[last.spot]) {
      if (opens_[to] > time || to == neck) continue;
      const bool is_street = town_.streets().exits[last.spot].contains(to);
      const float off_street = last.on_streets < 4 ? 0.7F : 3;
      const float cost = random_.fraction() + (is_street ? 0 : off_street) + (shunned[to] ? 5 : 0) +
                         (to - last.spot == last.spot - neck ? 0 : 0.5F);
      if (chosen != 0 && cost >= least) continue;
      chosen = to;
      least = cost;
    }
    if (chosen == 0) return false;
    const bool is_street = town_.streets().exits[last.spot].contains(chosen);
    steps_.push_back({chosen, opens_[chosen], is_street ? last.on_streets + 1 : 0});
    opens_[chosen] = time + snake_.length();
    return true;
  }

  Route route() const {
    Route spots;
    for (const Step& step : steps_) spots.push_back(step.spot);
    return spots;
  }

  const Town& town_;
  const Timetable& snake_;
  Random random_;
  std::vector<int> opens_;
  std::vector<Step> steps_;
};

// Escapes, and the cells on all of them that could hold food.
struct Escapes {
  std::vector<Route> routes;
  std::vector<bool> unavoidable;
  bool avoid_all = false;
};

// `grown` has eaten `meals` times in the corridor. Had it eaten less, it would have left more cells
// behind for the food to fall on.
Escapes find_escapes(const Town& town, const Timetable& grown, int meals) {
  Escapes escapes{{}, std::vector<bool>(town.spot_count())};
  for (const Spot spot : town.spots()) escapes.unavoidable[spot] = grown.opens[spot] <= meals;
  EscapeSearch search(town, grown);
  for (int idle = 0; idle < kMostIdleTries && !escapes.avoid_all;) {
    const bool is_first = escapes.routes.empty();
    Route route =
        search.find(is_first ? std::vector<bool>(town.spot_count()) : escapes.unavoidable);
    if (route.empty()) {
      ++idle;
      continue;
    }
    std::vector<bool> still(town.spot_count());
    escapes.avoid_all = true;
    for (const Spot spot : std::span(route).subspan(1)) {
      still[spot] = escapes.unavoidable[spot];
      escapes.avoid_all = escapes.avoid_all && !still[spot];
    }
    escapes.routes.push_back(std::move(route));
    if (still == escapes.unavoidable) ++idle;
    escapes.unavoidable = std::move(still);
  }
  return escapes;
}

}  // namespace

std::optional<Lifeline> Lifeline::find(const Town& town, const Timetable& snake) {
  Lifeline lifeline;
  lifeline.corridor_ = {snake.head()};
  Timetable grown = snake;
  for (int round = 0; round < kMostExtensions; ++round) {
    Escapes escapes = find_escapes(town, grown, grown.length() - snake.length());
    if (escapes.routes.empty()) break;
    if (escapes.avoid_all) {
      lifeline.escapes_ = std::move(escapes.routes);
      return lifeline;
    }
    // Takes the corridor past the cells that no escape avoids.
    const Route& route = escapes.routes.back();
    std::size_t last = 0;
    for (std::size_t step = 1; step < route.size(); ++step) {
      const bool is_free = grown.opens[route[step]] == 0 && step <= snake.body.size();
      if (!is_free) break;
      if (escapes.unavoidable[route[step]]) last = step;
    }
    if (last == 0) break;
    for (const Spot spot : std::span(route).subspan(1, last)) {
      lifeline.corridor_.push_back(spot);
      grown.body.push_back(spot);
      grown.opens[spot] = static_cast<Time>(grown.length());
    }
  }
  return std::nullopt;
}

Route Lifeline::follow(Spot food) {
  const auto take = [](Route& from, std::size_t steps) {
    const auto last = from.begin() + static_cast<std::ptrdiff_t>(std::min(steps, from.size() - 1));
    Route taken(from.begin(), last + 1);
    from.erase(from.begin(), last);
    return taken;
  };
  if (corridor_.size() > 1) return take(corridor_, 1);
  std::erase_if(escapes_, [&](const Route& escape) {
    return std::count(escape.begin() + 1, escape.end(), food) > 0;
  });
  assert(!escapes_.empty());
  escapes_.resize(1);
  return take(escapes_[0], kStepsBetweenSearches);
}

}  // namespace snakepit::autopilot
