#include "toolchain/tool.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <glob.h>
#include <poll.h>

#include <csignal>
#include <cstring>
#include <sstream>

#include "sandbox/pipe.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kMaxMessageBytes = 32 * kKilobyte;
// The limit is on CPU time, so that a busy host fails no compilation. This catches one that blocks.
constexpr auto kWallClockLimit = 3 * kToolSeconds;

// The system's own comes before PATH, where wrappers such as ccache and pyenv need the user's home.
std::optional<fs::path> search(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return access(name.c_str(), X_OK) == 0 ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* path = std::getenv("PATH");
  std::istringstream folders(fmt::format("/usr/bin:{}", path != nullptr ? path : ""));
  for (std::string folder; std::getline(folders, folder, ':');) {
    fs::path candidate = fs::path(folder) / name;
    if (candidate.is_absolute() && access(candidate.c_str(), X_OK) == 0) return candidate;
  }
  return std::nullopt;
}

// A compiler's children would outlive it, and us. So they hold one end of a pipe, and when our end
// closes, the kernel sends their whole group the signal that we chose for "input is ready".
void kill_group_when_closed(const Descriptor& their_end, pid_t group) {
  const std::string_view action = "tie a compiler's life to ours";
  checked(fcntl(their_end.get(), F_SETOWN, -group), action);
  checked(fcntl(their_end.get(), F_SETSIG, SIGKILL), action);
  checked(fcntl(their_end.get(), F_SETFL, O_ASYNC), action);
}

}  // namespace

Tool Tool::find(const Toolchain& toolchain, const std::string& name) {
  const char* chosen = std::getenv(toolchain.setting.c_str());
  const bool is_chosen = chosen != nullptr && *chosen != '\0';
  std::optional<fs::path> path = search(is_chosen ? chosen : toolchain.program);
  if (!path && is_chosen) {
    throw std::runtime_error(
        fmt::format("{} names {}, and there is no such program", toolchain.setting, chosen));
  }
  if (path && name != toolchain.program) {
    path = search(fs::canonical(*path).parent_path() / name);
    if (!path) path = search(name);
  }
  if (path) return Tool(*path, &toolchain);
  throw std::runtime_error(fmt::format(
      "{} is not installed{}{}", name,
      toolchain.packages.empty() ? "" : "; run: sudo apt-get install ", toolchain.packages));
}

Tool tool_for(Language language) {
  return Tool::find(toolchain_of(language), toolchain_of(language).program);
}

bool is_installed(Language language) try {
  const Toolchain& toolchain = toolchain_of(language);
  if (!toolchain.is_source()) return true;
  Tool::find(toolchain,
             toolchain.build_command.empty() ? toolchain.program : toolchain.build_command[0]);
  return true;
} catch (const std::runtime_error&) {
  return false;
}

std::optional<Tool> Tool::of_system(const fs::path& path) {
  const fs::path folder = path.parent_path();
  const bool in_system = folder == "/usr/bin" || folder == "/bin" || folder == "/usr/local/bin";
  std::error_code ignored;
  return in_system && fs::is_regular_file(path, ignored) ? std::optional(Tool(path)) : std::nullopt;
}

std::string Tool::describe(const Sandbox& sandbox) const {
  const Result said = run(sandbox, sandbox.make_folder(), {"--version"});
  if (!said.succeeded) return path_;
  const std::string_view output = trim(said.output);
  return fmt::format("{}: {}", path_.string(), output.substr(0, output.find('\n')));
}

std::string Tool::fingerprint() const {
  return fmt::format("{} {} {}", fs::canonical(path_).string(), fs::file_size(path_),
                     fs::last_write_time(path_).time_since_epoch().count());
}

void Tool::allow_in(FileRules& files) const {
  allow_system(files);
  const fs::path real = fs::canonical(path_);
  files.allow(real, FileRules::Access::read_and_run);
  const fs::path prefix = real.parent_path().parent_path();
  if (real.parent_path().filename() == "bin") files.allow_system(prefix);
  if (toolchain_ == nullptr) return;
  for (const std::string& pattern : toolchain_->reads) {
    glob_t found{};
    glob((prefix / pattern).c_str(), 0, nullptr, &found);
    for (const char* path : std::span(found.gl_pathv, found.gl_pathc))
      files.allow(path, FileRules::Access::read_and_run);
    globfree(&found);
  }
}

bool Tool::can_read(const fs::path& folder) const {
  FileRules files;
  allow_in(files);
  return files.covers(folder);
}

Tool::Result Tool::run(const Sandbox& sandbox, const WorkFolder& folder,
                       std::vector<std::string> arguments, int input) const {
  FileRules files;
  allow_in(files);
  const bool has_threads = toolchain_ != nullptr && toolchain_->build == Toolchain::Build::commands;
  files.allow(folder.descriptor(),
              has_threads ? FileRules::Access::own_tree : FileRules::Access::own_folder);
  files.allow("/dev/null", FileRules::Access::device);
  for (const char* device : {"/dev/random", "/dev/urandom"}) {
    if (has_threads) files.allow(device, FileRules::Access::read);
  }
  if (input >= 0) files.allow(input, FileRules::Access::read);

  const Descriptor executable = open_program(path_);
  const Descriptor no_input = memory_file();
  Capture output(kMaxMessageBytes, 0);
  Pipe lifeline;
  arguments.insert(arguments.begin(), path_);
  Process process =
      sandbox.start(has_threads ? Role::threaded_tool : Role::tool,
                    {.executable = executable.get(),
                     .arguments = std::move(arguments),
                     .environment = {"PATH=/usr/bin:/bin", "TMPDIR=.",
                                     has_threads ? "LC_ALL=C.UTF-8" : "LC_ALL=C"},
                     .descriptors = {input >= 0 ? input : no_input.get(), output.write_end(),
                                     output.write_end(), lifeline.read_end.get()},
                     .folder = &folder,
                     .files = &files,
                     .memory_bytes = kToolMemoryBytes,
                     .stack_bytes = (has_threads ? 8 : 64) * kMegabyte,
                     .file_bytes = kToolFileBytes,
                     .cpu_seconds = kToolSeconds,
                     .has_threads = has_threads});
  kill_group_when_closed(lifeline.read_end, process.id());
  output.handed_over();

  const Clock::time_point deadline = Clock::now() + kWallClockLimit;
  bool ended = false;
  while (!ended && !output.overflowed() && Clock::now() < deadline) {
    std::array<pollfd, 2> events{
        {{process.exit_descriptor(), POLLIN, 0}, {output.read_end(), POLLIN, 0}}};
    poll(events.data(), events.size(), 1000);
    ended = events[0].revents != 0;
    output.drain();
  }
  const bool blocked = !ended && !output.overflowed();
  const Process::Exit exit = process.finish();
  // The kernel checks the limit against a coarser clock than the one it reports.
  const bool out_of_time = blocked || exit.cpu >= kToolSeconds - std::chrono::seconds(1);
  return {ended && exit.signal == 0 && exit.status == 0, out_of_time, output.take(),
          ended && exit.signal != 0};
}

void allow_system(FileRules& files) {
  for (const char* prefix : {"/", "/usr", "/usr/local"}) files.allow_system(prefix);
  files.allow("/etc/ld.so.cache", FileRules::Access::read);
}

Descriptor open_program(const fs::path& path) {
  return Descriptor(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), "open " + path.string()));
}

}  // namespace snakepit
