#include "rulesets/zone2025/champion/route.h"

namespace snakepit::zone2025::champion {
namespace {

constexpr int kStops = 8;
constexpr int kWidth = 14;
constexpr float kPatience = 0.95F;     // a point is worth this much of one a tick earlier
constexpr float kFuture = 2.5F;        // of the food that has yet to fall
constexpr float kCentre = 0.04F;       // less, for each step from the middle
constexpr float kBigPatience = 0.96F;  // for remains and chests
constexpr float kTerritory = 7.0F;     // more, if we were nearest to all of the zone
constexpr int kIdleTicks = 15;
constexpr int kTicksOfZoneAhead = 10;
constexpr std::int16_t kUnreached = Routes::kLastTick + 1;

// Round bodies, traps and the chest.
Map<std::int16_t> arrivals_from(const Scene& scene, Cell start, Heading heading) {
  Map<std::int16_t> ticks;
  std::ranges::fill(ticks, kUnreached);
  std::array<Cell, Map<bool>::kSize> queue;
  std::size_t queued = 0;
  queue[queued++] = start;
  ticks[start] = 1;
  for (std::size_t index = 0; index < queued; ++index) {
    const Cell cell = queue[index];
    if (index > 0 && scene.sight.chest && cell == scene.sight.chest->cell) continue;
    const auto tick = static_cast<std::int16_t>(ticks[cell] + 1);
    for (const Heading turn : kHeadings) {
      const Cell next = neighbour(cell, turn);
      if ((index == 0 && turn == opposite(heading)) || !kBoard.contains(next) ||
          ticks[next] <= tick || scene.traps[next] ||
          (tick > scene.self.shield && !scene.is_open(next, tick)))
        continue;
      ticks[next] = tick;
      queue[queued++] = next;
    }
  }
  return ticks;
}

}  // namespace

Routes::Routes(const Scene& scene, const Race& race) : scene_(scene), race_(race) {
  for (std::size_t tick = 0; tick < discounts_.size(); ++tick) {
    discounts_[tick] = tick == 0 ? 1 : discounts_[tick - 1] * kPatience;
    big_discounts_[tick] = tick == 0 ? 1 : big_discounts_[tick - 1] * kBigPatience;
  }
  const Area zone = zone_at(scene.sight.tick + kTicksOfZoneAhead);
  for (int row = zone.top + 1; row <= zone.bottom; row += 3) {
    for (int column = zone.left + 1; column <= zone.right; column += 3) {
      Sample sample{{row, column}, kLastTick};
      for (const Cell head : race.heads_soon())
        sample.steps = std::min(sample.steps, distance(head, sample.cell));
      samples_.push_back(sample);
    }
  }
  for (const Prize& prize : scene.prizes) outlooks_.push_back(outlook_at(prize.cell));
}

float Routes::worth_from(Cell start, Heading heading) const {
  const Map<std::int16_t> arrivals = arrivals_from(scene_, start, heading);
  const int key_ticks = scene_.self.key_ticks;
  std::vector<Route> beam{{start, 1, 0, 0, key_ticks > 0 ? 1.0F : 0, key_ticks}};
  std::vector<Route> next;
  float best = outlook_at(start) * discount_of_outlook(kIdleTicks);
  for (int stop = 0; stop < kStops && !beam.empty(); ++stop) {
    next.clear();
    for (const Route& from : beam) {
      for (std::size_t prize = 0; prize < scene_.prizes.size(); ++prize) {
        const Cell cell = scene_.prizes[prize].cell;
        extend(from, prize, stop == 0 ? arrivals[cell] : from.tick + distance(from.cell, cell),
               next);
      }
    }
    const auto kept = next.begin() + std::min<std::ptrdiff_t>(std::ssize(next), kWidth);
    std::ranges::nth_element(next, kept, std::greater(), &Route::promise);
    beam.assign(next.begin(), kept);
    for (const Route& route : beam) best = std::max(best, route.promise);
  }
  return best;
}

float Routes::gain(std::size_t index, int tick) const {
  const Prize& prize = scene_.prizes[index];
  if (tick > std::min(prize.last_tick, kLastTick)) return 0;
  const auto& discounts = prize.worth > 5 ? big_discounts_ : discounts_;
  return prize.worth * race_.chance(index, tick) * discounts[static_cast<std::size_t>(tick)];
}

// New food goes to whoever is nearest, so it counts the share of the zone that would be ours.
float Routes::outlook_at(Cell cell) const {
  const auto ours = std::ranges::count_if(
      samples_, [&](const Sample& sample) { return distance(cell, sample.cell) < sample.steps; });
  return kFuture - kCentre * static_cast<float>(distance(cell, {15, 20})) +
         kTerritory * static_cast<float>(ours) / static_cast<float>(samples_.size());
}

float Routes::discount_of_outlook(int tick) const {
  const float share =
      std::clamp(static_cast<float>(scene_.sight.ticks_left - tick) / 20, 0.0F, 1.0F);
  return share * discounts_[static_cast<std::size_t>(tick)];
}

void Routes::extend(const Route& from, std::size_t index, int tick,
                    std::vector<Route>& next) const {
  const Prize& prize = scene_.prizes[index];
  const std::uint64_t bit = std::uint64_t{1} << index;
  if ((from.taken & bit) != 0 || tick > std::min(prize.last_tick, kLastTick)) return;
  Route route = from;
  route.cell = prize.cell;
  route.tick = tick;
  route.taken |= bit;
  if (prize.kind == Prize::Kind::food) {
    route.worth += gain(index, tick);
  } else if (prize.kind == Prize::Kind::key) {
    if (tick <= from.key_until) return;
    route.key_chance = race_.chance(index, tick);
    route.key_until = tick + kKeyTicks - 1;
  } else {
    if (tick > from.key_until) return;
    route.worth += from.key_chance * gain(index, tick);
  }
  route.promise = route.worth + outlooks_[index] * discount_of_outlook(tick);
  if (tick < route.key_until && (route.taken & 1U) == 0) {
    const int opens = tick + distance(route.cell, scene_.prizes[0].cell);
    if (opens <= route.key_until) route.promise += route.key_chance * gain(0, opens);
  }
  next.push_back(route);
}

}  // namespace snakepit::zone2025::champion
