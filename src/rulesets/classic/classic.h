#pragma once

#include "game/ruleset.h"

// The battle game of a first-year C course; docs/rules.md has it in full.
//
// Up to 25 snakes share 30 by 40 cells for 240 ticks, and all move at once. Beans score, and every
// ten points and every growth bean make a snake longer. A head dies off the board, or on another
// snake unless it is shielded; its own body is harmless. Raising a shield takes one from stock and
// a tick of standing still, and covers three ticks. The dead keep their score and leave as much
// again in beans. The highest score wins, dead or alive.
namespace snakepit::classic {

extern const Ruleset kRuleset;

}  // namespace snakepit::classic
