#pragma once

#include "check/finding.h"
#include "toolchain/tokens.h"

namespace snakepit {

// Advice on numbers that are right on Windows and wrong here: RAND_MAX, and the unit of clock().
Findings windows_habits_in(const Tokens& tokens);

}  // namespace snakepit
