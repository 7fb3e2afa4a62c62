#pragma once

#include "game/ruleset.h"

// Food that comes a little at a time, and spoils.
namespace snakepit::zone {

// Each multiple of 20 that the snake has never reached before owes it a cell.
void add_points(Snake& snake, int points);

void eat(Tick& tick);
void spoil_food(Tick& tick);
void clear_food_outside(Tick& tick);

void add_food(Position& position, const Settings& settings);
// Gives food that has no ticks left its whole life.
void date_new_food(Position& position);
void add_food_when_due(Tick& tick);

}  // namespace snakepit::zone
