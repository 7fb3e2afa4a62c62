#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "runner/bot_environment.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {

// For each address in a program that we compiled, its line in the bot's own source, or else 0.
std::vector<int> source_lines(const Sandbox& sandbox, const Descriptor& program,
                              std::span<const std::uint64_t> addresses);

// The innermost line of the bot's own source in the backtrace that the runtime left.
std::optional<int> source_line(const BotEnvironment& environment, const runtime::Mailbox& mailbox);

}  // namespace snakepit
