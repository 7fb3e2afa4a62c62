#include "runner/crash_site.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text.h"
#include "toolchain/compiler.h"

namespace snakepit {

std::optional<int> source_line(const BotEnvironment& environment, const runtime::Mailbox& mailbox) {
  const std::optional<Tool> addr2line = Tool::of_system("/usr/bin/addr2line");
  const std::size_t count = std::min<std::size_t>(mailbox.frame_count, mailbox.frames.size());
  if (!addr2line || count == 0) return std::nullopt;

  std::vector<std::string> arguments{"--inlines", "--basenames", "--exe=/proc/self/fd/0"};
  for (std::size_t index = 0; index < count; ++index) {
    arguments.push_back(fmt::format("{:#x}", mailbox.frames[index]));
  }
  const Descriptor program = environment.open_program_file();
  const Tool::Result result =
      addr2line->run(environment.sandbox(), environment.sandbox().make_folder(),
                     std::move(arguments), program.get());
  for (const std::string_view place : split_lines(result.output)) {  // "bot.c:12 (discriminator 1)"
    const std::string_view file = place.substr(0, place.find(':'));
    if (file.empty() || std::ranges::count(toolchains(), file, &Toolchain::file_name) == 0)
      continue;
    int line = 0;
    std::from_chars(place.begin() + std::min(file.size() + 1, place.size()), place.end(), line);
    if (line > 0) return line;
  }
  return std::nullopt;
}

}  // namespace snakepit
