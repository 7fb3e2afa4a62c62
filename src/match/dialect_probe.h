#pragma once

#include "match/player.h"

namespace snakepit {

// Finds which form of the ruleset's input a built bot reads, by seeing what it does with each. It
// leaves one whose source names its protocol. Returns whether it has decided anything.
bool fit_dialect(Entrant& bot, const Ruleset& ruleset, const Compiler& compiler);

}  // namespace snakepit
