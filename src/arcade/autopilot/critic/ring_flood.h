#pragma once

#include <cstdint>

#include "arcade/autopilot/critic/features.h"
#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// A bit for each spot, with a spare row for vector loops.
struct Rows {
  std::array<std::uint32_t, kRow + 2> bits{};

  void add(Spot spot) { bits[spot / kRow] |= 1U << (spot % kRow); }
};

Rows free_rows(const Timetable& snake);
// When the body has left the border.
int outside_opens(const Timetable& snake);

// A step that closes a ring of the body walls off a pocket, so a careful snake goes another way
// or fills the pocket first.
struct Caution {
  int delay;  // steps lost to such a ring, under 128
  int grace;  // a ring that opens within so many steps does no harm
};

inline constexpr std::array kRingSpans{10, 22, 44, 85, 160};

// Floods the streets as such a snake would. Adds the mean time until a target is reached, as the
// parts of it that fall into the spans that end at `kRingSpans`.
void add_ring_flood(const Timetable& snake, const Rows& free, const Rows& targets, Caution caution,
                    FeatureList& features);

}  // namespace snakepit::autopilot
