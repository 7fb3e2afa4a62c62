#include "game/bots/terrain.h"

#include <algorithm>

namespace snakepit {
namespace {

bool is_open(const View& view, Cell cell, int tick) {
  return view.board.contains(cell) && !view.deadly[cell] && !view.is_closed(cell, tick);
}

// Our own body is harmless, so any square of four open cells is room to circle in for ever.
bool leads_on(const View& view, Cell cell, Heading heading, int tick) {
  constexpr int kLastTickLookedAt = 7;
  if (tick > kLastTickLookedAt) return true;
  return std::ranges::any_of(kHeadings, [&](Heading turn) {
    const Cell next = neighbour(cell, turn);
    return turn != opposite(heading) && is_open(view, next, tick) &&
           leads_on(view, next, turn, tick + 1);
  });
}

}  // namespace

double best_food_in(const View& view) {
  double best = 0;
  for (const Cell cell : view.board) {
    if (view.food[cell] != Food::none) best = std::max(best, value_of(view.food[cell]));
  }
  return best;
}

double value_of(Food food) {
  if (food == Food::shield) return 2;
  if (food == Food::growth) return 0.5;
  return worth_of(food);
}

Safety safety_of(const View& view, const View::Head& self, Heading heading) {
  const Cell next = neighbour(self.cell, heading);
  if (!view.board.contains(next) || view.fatal[next]) return Safety::wall;
  if (view.is_closed(next, 1)) return self.shield_ticks == 0 ? Safety::deadly : Safety::dead_end;
  // On a shield's last tick, stopping on another snake would be safe only until it stood still.
  if (self.shield_ticks < 2 && view.deadly[next]) {
    return self.shield_ticks == 0 ? Safety::deadly : Safety::dead_end;
  }
  if (self.shield_ticks == 0 && distance_to_rival(view, next) <= 1) return Safety::contested;
  if (!leads_on(view, next, heading, 2)) return Safety::dead_end;
  return view.food[next] == Food::trap ? Safety::costly : Safety::safe;
}

int distance_to_rival(const View& view, Cell cell) {
  int nearest = view.board.rows + view.board.columns;
  for (const View::Head& rival : view.rivals)
    nearest = std::min(nearest, distance(cell, rival.cell));
  return nearest;
}

double food_appeal(const View& view, Cell start, Heading heading, double best_food) {
  View::Map<std::int16_t> steps;
  std::array<Cell, View::Map<bool>::kSize> queue;
  std::size_t queued = 0;
  queue[queued++] = start;
  steps[start] = 1;
  double best = 0;
  for (std::size_t index = 0; index < queued; ++index) {
    const Cell cell = queue[index];
    if (best_food / steps[cell] <= best) break;
    if (view.food[cell] != Food::none && !view.is_spoilt(cell, steps[cell])) {
      const bool rival_is_closer = distance_to_rival(view, cell) < steps[cell];
      best = std::max(best, value_of(view.food[cell]) / steps[cell] *
                                (rival_is_closer ? kAppealOfContestedFood : 1));
    }
    for (const Heading turn : kHeadings) {
      const Cell next = neighbour(cell, turn);
      const bool reverses = index == 0 && turn == opposite(heading);
      if (reverses || !is_open(view, next, steps[cell] + 2) || steps[next] != 0 ||
          view.food[next] == Food::trap)
        continue;
      steps[next] = static_cast<std::int16_t>(steps[cell] + 1);
      queue[queued++] = next;
    }
  }
  return best;
}

}  // namespace snakepit
