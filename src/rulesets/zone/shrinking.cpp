#include <algorithm>

#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

constexpr std::array<ComingZone, 3> kShrinkings{
    {{100, {3, 2, 36, 27}}, {180, {7, 5, 32, 24}}, {240, {10, 7, 29, 22}}}};

}  // namespace

// An edge moves by whole cells, and never ahead of an even pace.
Area zone_at(int tick, const Options& options) {
  Area area;
  for (const ComingZone& end : kShrinkings) {
    const int done = std::clamp(tick - end.tick + options.shrink_ticks, 0, options.shrink_ticks);
    const auto edge = [&](int from, int to) {
      return from + (to - from) * done / options.shrink_ticks;
    };
    area = {edge(area.left, end.area.left), edge(area.top, end.area.top),
            edge(area.right, end.area.right), edge(area.bottom, end.area.bottom)};
  }
  return area;
}

void update_zone(Position& position, const Options& options) {
  State& zone = state_of(position);
  zone.now = zone_at(position.tick, options);
  zone.next = zone.final = {-1, zone.now};
  const auto* end = std::ranges::upper_bound(kShrinkings, position.tick, {}, &ComingZone::tick);
  if (end == kShrinkings.end()) return;
  zone.final = *end;
  zone.next.tick = std::max(position.tick, end->tick - options.shrink_ticks);
  while (zone.next.area == zone.now) zone.next.area = zone_at(++zone.next.tick, options);
}

}  // namespace snakepit::zone
