#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "runner/bot_environment.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {

// For each address in a program that we compiled, its line in the bot's own source, or else 0.
std::vector<int> source_lines(const Sandbox& sandbox, const Program& program,
                              std::span<const std::uint64_t> addresses);

struct SourcePlace {
  std::string file;  // without its folder
  int line = 0;
};

// Has a compiled bot that is stopped for its time leave a backtrace in its mailbox, and die.
void ask_where_it_is(const Process& process, Stop stop);
// The innermost place of the bot's own source in the backtrace that the runtime left.
std::optional<SourcePlace> source_place(const BotEnvironment& environment,
                                        const runtime::Mailbox& mailbox);

// The last line of the bot's own that Python has named in its log. Only those have relative paths.
std::optional<SourcePlace> place_in_traceback(std::string_view log);

}  // namespace snakepit
