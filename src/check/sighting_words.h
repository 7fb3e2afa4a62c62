#pragma once

#include "check/checked_run.h"
#include "toolchain/tokens.h"

namespace snakepit {

// None for what is not a mistake by itself. `tokens` are those of the source that was built.
std::optional<Finding> finding_for(const Sighting& sighting, const Tokens& tokens);

}  // namespace snakepit
