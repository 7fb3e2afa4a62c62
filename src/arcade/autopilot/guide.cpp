#include "arcade/autopilot/guide.h"

#include <algorithm>

namespace snakepit::autopilot {

void Guide::enqueue(Spot spot, Way way) {
  ways_[spot] = way;
  std::uint16_t& first = ring_[way.cost % ring_.size()];
  queued_.push_back({spot, first});
  first = static_cast<std::uint16_t>(queued_.size());
}

void Guide::survey(const Errand& errand, int delay, Random& random) {
  ways_.assign(errand.town.spot_count(), {UINT32_MAX, 0});
  queued_.clear();
  ring_.fill(0);
  const Way& from_head = ways_[errand.snake.head()];
  const auto margin = static_cast<std::uint32_t>(errand.knobs[reach] * kUnitsInAStep);
  enqueue(errand.food, {0, 0});
  std::size_t taken = 0;
  std::uint32_t cost = 0;
  for (; taken < queued_.size() && (cost <= margin || cost - margin <= from_head.cost); ++cost) {
    for (std::uint16_t& first = ring_[cost % ring_.size()]; first != 0; ++taken) {
      const Queued entry = queued_[first - 1U];
      first = entry.next;
      if (ways_[entry.spot].cost == cost) settle(errand, entry.spot, delay, random);
    }
  }
  unsurveyed_ = cost + static_cast<std::uint32_t>(ring_.size());
}

void Guide::settle(const Errand& errand, Spot spot, int delay, Random& random) {
  const Timetable& snake = errand.snake;
  const Knobs& knobs = errand.knobs;
  const Way way = ways_[spot];
  const int eaten = errand.earliest[errand.food] + delay;
  const int time = std::max(errand.earliest[spot] + delay, eaten - way.steps);

  int contact = 0;
  for (const Spot beside : errand.town.around(spot))
    contact += std::max(snake.opens[beside] - time, 0);
  const float hugged = static_cast<float>(contact) / static_cast<float>(snake.length()) +
                       knobs[wall_hug] * static_cast<float>(errand.town.walls(spot));
  const float step =
      std::max(1 - knobs[hug] * hugged + knobs[noise] * random.fraction(), 1 / kUnitsInAStep);

  for (const Spot from : errand.roads.entries[spot]) {
    if (ways_[from].cost <= way.cost) continue;
    float cost = step;
    const FewSpots& exits = errand.roads.exits[from];
    const bool has_choice =
        exits.size() == 2 && snake.opens[exits[exits[0] == spot ? 1 : 0]] <= time;
    if (has_choice) {
      // The time is a guess, and the walker will know better, so a pocket must not rule a way out.
      const int opens = errand.block_opens[errand.town.block_entered(from, spot)];
      cost += std::min(knobs[pocket_guess], errand.pocket_cost(opens - time - way.steps));
    }
    if (snake.opens[from] > 0) {
      cost += knobs[waiting] *
              static_cast<float>(std::max(snake.opens[from] + way.steps + 1 - eaten, 0));
    }
    const auto units = static_cast<std::uint32_t>(
        std::min(cost * kUnitsInAStep + 0.5F, static_cast<float>(ring_.size() - 1)));
    if (way.cost + units < ways_[from].cost) enqueue(from, {way.cost + units, way.steps + 1});
  }
}

}  // namespace snakepit::autopilot
