#pragma once

#include "game/ruleset.h"

namespace snakepit::zone {

// Where heads must be once `tick` has been played.
Area zone_at(int tick, const Settings& settings);

// Sets the zone, and those to come, for the position's tick.
void update_zone(Position& position, const Settings& settings);

}  // namespace snakepit::zone
