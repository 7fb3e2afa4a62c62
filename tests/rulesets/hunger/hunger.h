#pragma once

#include "game/ruleset.h"

// A small game that exists to test the seam: it differs from the released ones wherever it can.
//
// The board's size is a setting. Bots read and print words, there is no shield, and a snake may
// reverse. Each tick costs a point of health, or five in the swamp along the top row; a bean gives
// a point of score and fills the health. The last snake alive wins, whatever its score.
namespace snakepit::hunger {

extern const Ruleset kRuleset;

}  // namespace snakepit::hunger
