#pragma once

#include "game/ruleset.h"

// Chests and their keys.
namespace snakepit::zone {

void open_chest(Tick& tick);
// They follow their holders, fall, and are picked up.
void move_keys(Tick& tick);
void bring_chest_when_due(Tick& tick);

}  // namespace snakepit::zone
