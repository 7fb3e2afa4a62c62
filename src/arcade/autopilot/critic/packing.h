#pragma once

#include "arcade/autopilot/critic/features.h"
#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// A ragged place near the head costs little, since the snake can fill it later if it must. This
// lets the head go on along the streets by three simple rules, and adds how tightly each packs it.
void add_packing(const Town& town, const Timetable& snake, FeatureList& features);

}  // namespace snakepit::autopilot
