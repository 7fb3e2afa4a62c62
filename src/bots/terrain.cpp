#include "bots/terrain.h"

#include <algorithm>

namespace snakepit {
namespace {

constexpr double kBestValue = 10;  // a dead snake's bean

bool is_open(const View& view, Cell cell) {
  return on_board(cell) && !view.deadly[cell];
}

// Our own body is harmless, so any square of four open cells is room to circle in for ever.
bool leads_on(const View& view, Cell cell, Heading heading, int steps) {
  if (steps == 0) return true;
  return std::ranges::any_of(kHeadings, [&](Heading turn) {
    const Cell next = neighbour(cell, turn);
    return turn != opposite(heading) && is_open(view, next) &&
           leads_on(view, next, turn, steps - 1);
  });
}

}  // namespace

double value_of(Food food) {
  if (food == Food::shield) return 2;
  if (food == Food::growth) return 0.5;
  return worth_of(food);
}

Safety safety_of(const View& view, const View::Head& self, Heading heading) {
  const Cell next = neighbour(self.cell, heading);
  if (!on_board(next)) return Safety::wall;
  // On a shield's last tick, stopping on another snake would be safe only until it stood still.
  if (self.shield_ticks < 2 && view.deadly[next]) {
    return self.shield_ticks == 0 ? Safety::deadly : Safety::dead_end;
  }
  if (self.shield_ticks == 0 && distance_to_rival(view, next) <= 1) return Safety::contested;
  return leads_on(view, next, heading, 6) ? Safety::safe : Safety::dead_end;
}

int distance_to_rival(const View& view, Cell cell) {
  int nearest = kRows + kColumns;
  for (const View::Head& rival : view.rivals)
    nearest = std::min(nearest, distance(cell, rival.cell));
  return nearest;
}

double food_appeal(const View& view, Cell start, Heading heading) {
  Board<std::int16_t> steps;
  std::array<Cell, kAllCells.size()> queue;
  std::size_t queued = 0;
  queue[queued++] = start;
  steps[start] = 1;
  double best = 0;
  for (std::size_t index = 0; index < queued; ++index) {
    const Cell cell = queue[index];
    if (kBestValue / steps[cell] <= best) break;
    if (view.food[cell] != Food::none) {
      const bool rival_is_closer = distance_to_rival(view, cell) < steps[cell];
      best = std::max(best, value_of(view.food[cell]) / steps[cell] *
                                (rival_is_closer ? kAppealOfContestedFood : 1));
    }
    for (const Heading turn : kHeadings) {
      const Cell next = neighbour(cell, turn);
      const bool reverses = index == 0 && turn == opposite(heading);
      if (reverses || !is_open(view, next) || steps[next] != 0) continue;
      steps[next] = static_cast<std::int16_t>(steps[cell] + 1);
      queue[queued++] = next;
    }
  }
  return best;
}

}  // namespace snakepit
