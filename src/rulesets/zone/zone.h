#pragma once

#include "game/ruleset.h"

// The course's game of 2025; docs/zone.md has it in full.
//
// Up to 30 snakes play for 256 ticks, and move and collide as in `classic`. The safe zone shrinks
// three times, and an unshielded head outside it dies. Food comes a little at a time and spoils;
// traps cost points, and so does a shield. A chest pays the snake that brings a key, and kills any
// other. Bots read a list, and may keep a memory from one tick to the next.
namespace snakepit::zone {

extern const Ruleset kRuleset;

}  // namespace snakepit::zone
