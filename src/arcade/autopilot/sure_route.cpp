#include "arcade/autopilot/sure_route.h"

#include <algorithm>

#include "core/random.h"

namespace snakepit::autopilot {

bool can_go_on(const Town& town, const Timetable& snake) {
  return snake.length() == town.size().cells() ||
         std::ranges::any_of(town.streets().exits[snake.head()],
                             [&](Spot exit) { return snake.opens[exit] <= 1; });
}

Route sure_route(const Town& town, const Timetable& snake, Spot food) {
  std::vector<std::size_t> opens(snake.opens.begin(), snake.opens.end());
  Route route{snake.head()};
  Timetable after;
  Random random(food);
  bool was_refused = false;
  while (true) {
    const FewSpots& exits = town.streets().exits[route.back()];
    Spot next = exits[0];
    Spot other = exits[exits.size() - 1];
    if (opens[other] < opens[next]) std::swap(next, other);
    // Laps that are all as tight as the last would be refused for ever.
    if (was_refused && opens[other] <= route.size() && random.below(8) == 0) std::swap(next, other);
    route.push_back(next);
    if (next == food) {
      after.follow(snake, route);
      if (can_go_on(town, after)) return route;
      route.back() = other;
      was_refused = true;
    }
    opens[route.back()] = route.size() - 1 + snake.body.size();
  }
}

}  // namespace snakepit::autopilot
