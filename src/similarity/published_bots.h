#pragma once

#include "game/ruleset.h"
#include "toolchain/source.h"

namespace snakepit::similarity {

// The bots that snakepit itself gives to students: the ruleset's examples, and the tutorial's
// steps.
std::vector<Source> published_bots(const Ruleset& ruleset);

}  // namespace snakepit::similarity
