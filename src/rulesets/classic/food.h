#pragma once

#include "game/ruleset.h"

namespace snakepit::classic {

inline constexpr int kMaxWeight = 1'000'000;

void check_weights(const Settings& settings);
void top_up_food(Position& position, const Settings& settings);

void eat(Tick& tick);
void refill_when_due(Tick& tick);

}  // namespace snakepit::classic
