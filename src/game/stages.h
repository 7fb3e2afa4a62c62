#pragma once

#include "game/ruleset.h"

// The stages of a tick that do not depend on the ruleset.
namespace snakepit::stages {

// Takes a living snake off the board.
Tick::Corpse kill(Tick& tick, Seat seat, Cause cause, std::optional<Seat> by = {});

// A snake with no answer has faulted. Past `faults_allowed` it leaves, and drops nothing.
void remove_faulted(Tick& tick);

// A fault, a shield that was not raised, or reversing where that is barred, goes straight on.
void move_snakes(Tick& tick);

// What else kills a head that is on the board.
using Hazard = std::optional<Cause> (*)(const Position&, Seat);

// All deaths are judged on the same position. The dead become `tick.corpses`. `hazard` may be null.
void judge_collisions(Tick& tick, Hazard hazard);

// Once all have eaten, since two shielded heads on one item both get it.
void clear_eaten(Tick& tick);

void count_down_shields(Tick& tick);

// Each corpse leaves its score in beans, head first, but none on the `taken` cells.
void drop_beans(Tick& tick, int max_worth, std::span<const Cell> taken = {});

}  // namespace snakepit::stages
