#pragma once

#include <optional>

#include "sandbox/quarters.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {

// The innermost line of the bot's own source in the backtrace that its runtime left, if any.
std::optional<int> source_line(const Quarters& quarters, const runtime::Mailbox& mailbox);

}  // namespace snakepit
