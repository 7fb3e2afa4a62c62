#include "runner/crash_site.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text.h"
#include "toolchain/compiler.h"

namespace snakepit {

std::vector<int> source_lines(const Sandbox& sandbox, const Descriptor& program,
                              std::span<const std::uint64_t> addresses) {
  std::vector<int> lines(addresses.size());
  const std::optional<Tool> addr2line = Tool::of_system("/usr/bin/addr2line");
  if (!addr2line || addresses.empty()) return lines;

  std::vector<std::string> arguments{"--addresses", "--inlines", "--basenames",
                                     "--exe=/proc/self/fd/0"};
  for (const std::uint64_t address : addresses) arguments.push_back(fmt::format("{:#x}", address));
  const Tool::Result result =
      addr2line->run(sandbox, sandbox.make_folder(), std::move(arguments), program.get());
  std::size_t count = 0;
  for (const std::string_view place : split_lines(result.output)) {  // "bot.c:12 (discriminator 1)"
    if (place.starts_with("0x")) ++count;
    const std::string_view file = place.substr(0, place.find(':'));
    if (count == 0 || count > lines.size() || lines[count - 1] > 0 || file.empty() ||
        std::ranges::count(toolchains(), file, &Toolchain::file_name) == 0)
      continue;
    std::from_chars(place.begin() + std::min(file.size() + 1, place.size()), place.end(),
                    lines[count - 1]);
  }
  return lines;
}

std::optional<int> source_line(const BotEnvironment& environment, const runtime::Mailbox& mailbox) {
  const std::size_t count = std::min<std::size_t>(mailbox.frame_count, mailbox.frames.size());
  for (const int line : source_lines(environment.sandbox(), environment.open_program_file(),
                                     std::span(mailbox.frames).first(count))) {
    if (line > 0) return line;
  }
  return std::nullopt;
}

}  // namespace snakepit
