#include "arcade/autopilot/strategy.h"

#include "arcade/autopilot/cycle.h"
#include "arcade/autopilot/patrol.h"
#include "arcade/autopilot/planner.h"
#include "core/error.h"
#include "core/text.h"

namespace snakepit::autopilot {

const std::array<NamedStrategy, 4>& strategies() {
  static constexpr std::array<NamedStrategy, 4> kStrategies{{
      {"patrol", make_patrol},
      {"cycle", make_cycle},
      {"fast", [](Size size) { return make_planner(size, fast_tuning()); }},
      {"best", [](Size size) { return make_planner(size, best_tuning()); }},
  }};
  return kStrategies;
}

const NamedStrategy& strategy_named(std::string_view name) {
  for (const NamedStrategy& strategy : strategies()) {
    if (strategy.name == ascii_lower(name)) return strategy;
  }
  throw InputError(tr("the strategies are patrol, cycle, fast and best, not {}",
                      "策略有 patrol、cycle、fast 和 best，没有 {}", quote(name)));
}

}  // namespace snakepit::autopilot
