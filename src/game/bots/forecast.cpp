#include "game/bots/forecast.h"

#include <algorithm>

#include "game/bots/terrain.h"

namespace snakepit {
namespace {

// For this long, rivals are taken to see us about where we are now.
constexpr int kTicksWeStayNear = 10;

struct Morsel {
  Cell cell;
  double value;
};

Cell target_of(Cell head, std::span<const Morsel> food, std::span<const View::Head> heads,
               std::optional<Cell> ours) {
  Cell target = head;
  double best = 0;
  for (const Morsel& morsel : food) {
    const int steps = std::max(distance(head, morsel.cell), 1);
    double appeal = morsel.value / steps;
    if (appeal <= best) continue;
    const auto is_closer = [&](const View::Head& other) {
      return distance(other.cell, morsel.cell) < steps;
    };
    if (std::ranges::any_of(heads, is_closer) || (ours && distance(*ours, morsel.cell) < steps))
      appeal *= kAppealOfContestedFood;
    if (appeal <= best) continue;
    best = appeal;
    target = morsel.cell;
  }
  return target;
}

}  // namespace

Forecast::Forecast(const View& view) {
  std::vector<Morsel> food;
  for (const Cell cell : view.board) {
    nearest[cell] = static_cast<std::int16_t>(distance_to_rival(view, cell));
    if (value_of(view.food[cell]) > 0) food.push_back({cell, value_of(view.food[cell])});
  }
  std::vector<View::Head> heads = view.rivals;
  for (std::int16_t tick = 1; tick <= kTicks; ++tick) {
    for (View::Head& head : heads) {
      const Cell target =
          target_of(head.cell, food, heads,
                    tick <= kTicksWeStayNear ? std::optional(view.self->cell) : std::nullopt);
      const auto cost = [&](Heading heading) {
        const Cell next = neighbour(head.cell, heading);
        if (!view.board.contains(next) || heading == opposite(head.heading)) return 10'000;
        return (view.clears[next] > tick || (view.own[next] && tick <= kTicksWeStayNear) ? 1000
                                                                                         : 0) +
               2 * distance(next, target) + (heading == head.heading ? 0 : 1);
      };
      head.heading = std::ranges::min(kHeadings, {}, cost);
      head.cell = neighbour(head.cell, head.heading);
      if (tick == 1) next_heads.push_back(head.cell);
      if (entered[head.cell] == 0) entered[head.cell] = tick;
      left[head.cell] = static_cast<std::int16_t>(tick + head.length);
      std::erase_if(food, [&](const Morsel& morsel) { return morsel.cell == head.cell; });
    }
  }
}

}  // namespace snakepit
