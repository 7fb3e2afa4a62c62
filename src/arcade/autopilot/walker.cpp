#include "arcade/autopilot/walker.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace snakepit::autopilot {

Walker::Walker(const Errand& errand, Random& random)
    : errand_(errand),
      random_(random),
      old_{errand.snake.head()},
      place_in_old_(errand.town.spot_count()) {}

void Walker::adopt(const Route& route) {
  for (const Spot spot : old_) place_in_old_[spot] = 0;
  old_ = route;
  forks_.clear();
  opens_ = errand_.snake.opens;
  for (std::size_t step = 1; step < old_.size(); ++step) {
    if (choices(std::span(old_).first(step), old_[step]) != 0) forks_.push_back(step - 1);
    enter(old_[step], static_cast<int>(step));
    place_in_old_[old_[step]] = static_cast<std::uint16_t>(step);
  }
}

void Walker::enter(Spot spot, int time) {
  const Blocks blocks = errand_.town.blocks(spot);
  opens_[spot] = block_opens_[blocks.clockwise] = block_opens_[blocks.counter] =
      static_cast<Time>(time + errand_.snake.length());
}

bool Walker::walk(const Detour& detour, const Guide& guide, Route& route) {
  opens_ = errand_.snake.opens;
  block_opens_ = errand_.block_opens;
  route.assign(old_.begin(), old_.begin() + static_cast<std::ptrdiff_t>(detour.kept) + 1);
  for (std::size_t step = 1; step < route.size(); ++step)
    enter(route[step], static_cast<int>(step));

  Spot shunned = route.size() < old_.size() ? old_[route.size()] : 0;
  for (auto time = static_cast<int>(route.size()); time <= detour.most_steps; ++time) {
    const unsigned open = choices(route, shunned);
    if (open == 0) return false;
    route.push_back((open & (open - 1)) == 0 ? exit_of(route.back(), open)
                                             : choose(open, route, detour, guide));
    if (route.back() == errand_.food) return true;
    enter(route.back(), time);
    shunned = 0;
  }
  return false;
}

// A bit for each of the head's exits. An exit that is not there is 0.
inline unsigned Walker::choices(std::span<const Spot> route, Spot shunned) const {
  const FewSpots& exits = errand_.roads.exits[route.back()];
  const Spot neck = route.size() > 1 ? route[route.size() - 2] : errand_.snake.neck();
  const auto bit = [&](unsigned index) {
    const Spot exit = exits[index];
    return (static_cast<unsigned>(opens_[exit] <= static_cast<int>(route.size())) &
            static_cast<unsigned>(exit != shunned) & static_cast<unsigned>(exit != neck) &
            static_cast<unsigned>(exit != 0))
           << index;
  };
  return bit(0) | bit(1) | (errand_.roads.are_one_way ? 0 : bit(2) | bit(3));
}

// The first of the choices.
Spot Walker::exit_of(Spot head, unsigned choices) const {
  return errand_.roads.exits[head][static_cast<std::size_t>(std::countr_zero(choices))];
}

Spot Walker::choose(unsigned choices, const Route& route, const Detour& detour,
                    const Guide& guide) {
  const Spot head = route.back();
  const auto time = static_cast<int>(route.size());
  const bool rejoins = detour.rejoins && place_in_old_[head] > detour.kept;
  const bool wanders = time <= static_cast<int>(detour.kept) + detour.wander;
  Spot chosen = 0;
  float least = std::numeric_limits<float>::max();
  for (; choices != 0; choices &= choices - 1) {
    const Spot to = exit_of(head, choices);
    float cost = detour.is_reckless
                     ? 0
                     : errand_.pocket_cost(block_opens_[errand_.town.block_entered(head, to)] -
                                           time - guide.steps(to));
    if (rejoins && to == old_[place_in_old_[head] + 1U]) {
      if (2 * cost <= errand_.knobs[pocket_most]) return to;
    }
    if (rejoins || wanders) {
      cost =
          (2 * cost > errand_.knobs[pocket_most] ? cost : 0) + wander_cost(to, route, detour.gait);
    } else {
      cost += guide.cost(to) - errand_.knobs[hug] * contact(to, time, false);
    }
    if (cost < least) {
      least = cost;
      chosen = to;
    }
  }
  return chosen;
}

float Walker::wander_cost(Spot to, const Route& route, Gait gait) {
  const Spot head = route.back();
  const float chance = random_.fraction() / 4;
  switch (gait) {
    case Gait::aimless: break;
    case Gait::hugging: return chance - contact(to, static_cast<int>(route.size()), true);
    case Gait::straight:
      return route.size() > 1 && to - head == head - route[route.size() - 2] ? -1 : chance;
    case Gait::level:
    case Gait::upright: {
      const bool is_level = to == head + 1 || to == head - 1;
      if (errand_.roads.are_one_way) {
        const bool stays = errand_.town.blocks(to).clockwise == errand_.town.blocks(head).clockwise;
        return stays == (gait == Gait::level) ? -1 : chance;
      }
      const int left = distance(errand_.town.cell_of(to), errand_.town.cell_of(errand_.food));
      return static_cast<float>(left) + (is_level == (gait == Gait::level) ? -1 : chance);
    }
  }
  return chance;
}

// How long a cell would lie beside the body, in lengths of the snake.
float Walker::contact(Spot spot, int time, bool counts_old_body) const {
  const int length = errand_.snake.length();
  int steps = counts_old_body ? errand_.town.walls(spot) * length / 2 : 0;
  for (const Spot beside : errand_.town.around(spot)) {
    const bool counts = counts_old_body || opens_[beside] > length;
    steps += counts ? std::max(opens_[beside] - time, 0) : 0;
  }
  return static_cast<float>(steps) / static_cast<float>(length);
}

}  // namespace snakepit::autopilot
