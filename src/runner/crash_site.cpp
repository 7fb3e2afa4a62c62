#include "runner/crash_site.h"

#include <fmt/core.h>
#include <poll.h>

#include <algorithm>
#include <charconv>
#include <csignal>

#include "core/text.h"

namespace snakepit {
namespace {

std::vector<SourcePlace> source_places(const Sandbox& sandbox, const Descriptor& program,
                                       std::span<const std::uint64_t> addresses,
                                       const Words& own_files) {
  std::vector<SourcePlace> places(addresses.size());
  const std::optional<Tool> addr2line = Tool::of_system("/usr/bin/addr2line");
  if (!addr2line || addresses.empty()) return places;
  Words arguments{"--addresses", "--inlines", "--basenames", "--exe=/proc/self/fd/0"};
  for (const std::uint64_t address : addresses) arguments.push_back(fmt::format("{:#x}", address));
  const Tool::Result result =
      addr2line->run(sandbox, sandbox.make_folder(), std::move(arguments), program.get());

  std::size_t count = 0;
  for (const std::string_view text : split_lines(result.output)) {  // "bot.c:12 (discriminator 1)"
    if (text.starts_with("0x")) ++count;
    const std::string_view file = text.substr(0, text.find(':'));
    const auto is_own = [&](const std::filesystem::path& own) { return own.filename() == file; };
    if (count == 0 || count > places.size() || places[count - 1].line > 0 ||
        std::ranges::none_of(own_files, is_own))
      continue;
    places[count - 1].file = file;
    std::from_chars(text.begin() + std::min(file.size() + 1, text.size()), text.end(),
                    places[count - 1].line);
  }
  return places;
}

}  // namespace

std::vector<int> source_lines(const Sandbox& sandbox, const Program& program,
                              std::span<const std::uint64_t> addresses) {
  std::vector<int> lines(addresses.size());
  std::ranges::transform(source_places(sandbox, program.open(), addresses, program.own_files),
                         lines.begin(), &SourcePlace::line);
  return lines;
}

void ask_where_it_is(const Process& process, Stop stop) {
  if (stop != Stop::cpu && stop != Stop::asleep) return;
  process.signal(SIGXCPU);
  pollfd exited{process.exit_descriptor(), POLLIN, 0};
  poll(&exited, 1, 100);
}

std::optional<SourcePlace> source_place(const BotEnvironment& environment,
                                        const runtime::Mailbox& mailbox) {
  const Program& program = environment.program();
  const std::size_t count = std::min<std::size_t>(mailbox.frame_count, mailbox.frames.size());
  for (SourcePlace& place :
       source_places(environment.sandbox(), environment.open_program_file(),
                     std::span(mailbox.frames).first(count), program.own_files)) {
    if (place.line == 0) continue;
    if (program.is_one_file) place.file = std::filesystem::path(program.name).filename();
    return place;
  }
  return std::nullopt;
}

std::optional<SourcePlace> place_in_traceback(std::string_view log) {
  constexpr std::string_view kStart = "  File \"";
  constexpr std::string_view kMiddle = "\", line ";
  std::optional<SourcePlace> last;
  for (std::string_view text : split_lines(log)) {
    if (!text.starts_with(kStart)) continue;
    text.remove_prefix(kStart.size());
    const std::size_t middle = text.find(kMiddle);
    if (middle == std::string_view::npos || text[0] == '/' || text[0] == '<') continue;
    SourcePlace& place = last.emplace();
    place.file = cut_utf8(text.substr(0, middle), 200);
    std::from_chars(text.begin() + middle + kMiddle.size(), text.end(), place.line);
  }
  return last;
}

}  // namespace snakepit
