#pragma once

#include "runner/bot_process.h"

namespace snakepit {

// Turns what we saw of a move into its outcome, with faults worded for the bot's owner.
Outcome judge(const BotEnvironment& environment, Observation seen);

// The outcome for a program whose globals alone pass the memory limit, and so cannot even start.
std::optional<Outcome> refuse_oversized(const BotEnvironment& environment);

}  // namespace snakepit
