#pragma once

#include "game/ruleset.h"

namespace snakepit::zone2025::champion {

// The strongest house bot. Its work is bounded and it draws no lots, so one input has one answer.
Move answer(const Rules& rules, std::string_view input, SnakeId own, Random random);

}  // namespace snakepit::zone2025::champion
