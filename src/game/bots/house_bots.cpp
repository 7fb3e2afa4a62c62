#include "game/bots/house_bots.h"

#include <algorithm>

#include "game/bots/terrain.h"

namespace snakepit {
namespace {

// Where the zone is about to close, the way to the middle comes before any food.
double homeward(const View& view, const View::Head& self, Heading heading) {
  constexpr int kTicksOfWarning = 3;
  if (!view.is_closed(self.cell, kTicksOfWarning)) return 0;
  const Cell middle(view.board.rows / 2, view.board.columns / 2);
  const Cell next = neighbour(self.cell, heading);
  return (view.is_closed(next, kTicksOfWarning) ? 0 : 200) +
         (distance(next, middle) < distance(self.cell, middle) ? 100 : 0);
}

// The heading that `appeal` likes best among the safest ones, ties broken by lot. A shield goes up
// when every step is sure death, or may be and a shield costs no points.
template <typename Appeal>
Move safest(const View& view, const View::Head& self, Random& random, Appeal appeal) {
  std::array headings = kHeadings;
  random.shuffle(headings);
  std::pair<Safety, double> best{Safety::wall, -1};
  Heading choice = self.heading;
  for (const Heading heading : headings) {
    if (heading == opposite(self.heading)) continue;
    const Safety safety = safety_of(view, self, heading);
    const std::pair rating{
        safety, safety > Safety::deadly ? appeal(heading) + homeward(view, self, heading) : 0.0};
    if (rating > best) {
      best = rating;
      choice = heading;
    }
  }
  const Safety too_risky = view.shield_price > 0 ? Safety::deadly : Safety::contested;
  return best.first <= too_risky && view.can_shield ? Move::shield : toward(choice);
}

// How well a head on `cell` lies across a rival's way. Whoever then goes straight on hits our body.
double blocking_appeal(const View& view, Cell cell) {
  double best = 0;
  for (const View::Head& rival : view.rivals) {
    const Cell ahead = neighbour(neighbour(rival.cell, rival.heading), rival.heading);
    if (rival.shield_ticks == 0 && view.board.contains(ahead)) {
      best = std::max(best, 3.0 / (1 + distance(cell, ahead)));
    }
  }
  return best;
}

}  // namespace

Move play_random(const View& /*view*/, const View::Head& /*self*/, Random& random) {
  return toward(kHeadings[random.below(kHeadings.size())]);
}

Move play_cautious(const View& view, const View::Head& self, Random& random) {
  return safest(view, self, random, [&](Heading heading) {
    const Cell next = neighbour(self.cell, heading);
    const double wander = static_cast<double>(random.below(100)) / 100;
    return std::min(distance_to_rival(view, next), 5) + wander +
           (heading == self.heading ? 0.5 : 0) + (view.food[next] == Food::none ? 0 : 0.9);
  });
}

Move play_hunter(const View& view, const View::Head& self, Random& random) {
  // A shield kills whoever runs into it, so raise one in the face of a rival that is about to.
  const auto is_about_to_hit_us = [&](const View::Head& rival) {
    return rival.shield_ticks == 0 && neighbour(rival.cell, rival.heading) == self.cell;
  };
  if (view.can_shield && view.shield_price == 0 && self.shield_ticks == 0 &&
      std::ranges::any_of(view.rivals, is_about_to_hit_us)) {
    return Move::shield;
  }
  const double best_food = best_food_in(view);
  return safest(view, self, random, [&](Heading heading) {
    const Cell next = neighbour(self.cell, heading);
    return food_appeal(view, next, heading, best_food) + blocking_appeal(view, next);
  });
}

Move play_greedy(const View& view, const View::Head& self, Random& random) {
  const double best_food = best_food_in(view);
  return safest(view, self, random, [&](Heading heading) {
    return food_appeal(view, neighbour(self.cell, heading), heading, best_food);
  });
}

}  // namespace snakepit
