#pragma once

#include "core/json.h"
#include "game/position.h"

// The keys that a position with a zone has beside the usual ones.
namespace snakepit {

// The zone, the chest and the keys.
Json zone_json(const ZoneState& zone);

void add_zone_json(const Position& position, Json& json);
// After the food and the snakes. Leaves `position.zone` empty if none of the keys is there.
void read_zone(const JsonField& root, Position& position);

}  // namespace snakepit
