#pragma once

#include <optional>

#include "runner/bot_environment.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {

// The innermost line of the bot's own source in the backtrace that its runtime left, if any.
std::optional<int> source_line(const BotEnvironment& environment, const runtime::Mailbox& mailbox);

}  // namespace snakepit
