#include "arcade/autopilot/errand.h"

#include <algorithm>

namespace snakepit::autopilot {
namespace {

// Cells that take longer than the food are all given one step more than it.
std::vector<Time> earliest_times(const Roads& roads, const Timetable& snake, Spot food) {
  constexpr Time kUnknown = -1;
  std::vector<Time> times(snake.opens.size(), kUnknown);
  std::vector<Spot> reached{snake.head()};
  reached.reserve(times.size());
  times[snake.head()] = 0;
  Time now = 0;
  const auto reach = [&](Spot spot) {
    if (times[spot] != kUnknown || snake.opens[spot] > now) return;
    times[spot] = now;
    reached.push_back(spot);
  };
  for (std::size_t next = 0; times[food] == kUnknown;) {
    ++now;
    const std::size_t end = reached.size();
    if (now <= snake.length()) {
      const Spot opened = snake.body[static_cast<std::size_t>(now) - 1];
      const auto is_reached = [&](Spot from) { return times[from] != kUnknown; };
      if (std::ranges::any_of(roads.entries[opened], is_reached)) reach(opened);
    }
    for (; next < end; ++next) std::ranges::for_each(roads.exits[reached[next]], reach);
  }
  for (std::size_t spot = 0; spot < times.size(); ++spot) {
    if (times[spot] == kUnknown) times[spot] = std::max(snake.opens[spot], now);
  }
  return times;
}

}  // namespace

Errand::Errand(const Town& in_town, const Roads& by_roads, const Timetable& for_snake, Spot to_food,
               const Knobs& with_knobs)
    : town(in_town),
      roads(by_roads),
      snake(for_snake),
      food(to_food),
      knobs(with_knobs),
      earliest(earliest_times(roads, snake, food)),
      block_opens(town.block_count()) {
  for (const Spot spot : snake.body) {
    const Blocks blocks = town.blocks(spot);
    block_opens[blocks.clockwise] = block_opens[blocks.counter] = snake.opens[spot];
  }
}

}  // namespace snakepit::autopilot
