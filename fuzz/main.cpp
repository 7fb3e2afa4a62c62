// libFuzzer's entry points. It leaves flags with two dashes to us:
//   --target=NAME
//   --seeds=FOLDER     writes the target's seeds there first
//   --cpu-seconds=N    stops then; libFuzzer's own limit goes by the clock

#include <fmt/core.h>
#include <sys/times.h>

#include <csignal>

#include "core/files.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

const Target* chosen = nullptr;
long cpu_seconds = 0;  // 0 for no limit
const pid_t kFuzzerProcess = getpid();

std::string flag_value(std::span<char*> arguments, std::string_view flag) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(flag)) return std::string(argument.substr(flag.size()));
  }
  return "";
}

void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  int count = 0;
  for (const std::string& seed : chosen->seeds()) {
    replace_file(folder / fmt::format("seed-{}", ++count), seed);
  }
}

// libFuzzer takes SIGUSR1 as the wish to finish in good order.
void stop_if_due() {
  if (cpu_seconds == 0) return;
  tms used{};
  times(&used);
  const long ticks = used.tms_utime + used.tms_stime + used.tms_cutime + used.tms_cstime;
  if (ticks >= cpu_seconds * sysconf(_SC_CLK_TCK)) std::raise(SIGUSR1);
}

void start(std::span<char*> arguments) {
  for (const Target* target :
       {&kAnswer, &kForm, &kMap, &kPosition, &kReplay, &kRoster, &kRules, &kStages}) {
    if (target->name == flag_value(arguments, "--target=")) chosen = target;
  }
  if (chosen == nullptr) {
    fmt::print(stderr, "--target=NAME must name a target; scripts/fuzz lists them\n");
    std::exit(2);
  }
  if (const std::string folder = flag_value(arguments, "--seeds="); !folder.empty())
    write_seeds(folder);
  if (const std::string seconds = flag_value(arguments, "--cpu-seconds="); !seconds.empty())
    cpu_seconds = std::stol(seconds);
}

}  // namespace
}  // namespace snakepit::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  snakepit::fuzz::start({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  snakepit::fuzz::chosen->check({bytes, size});
  snakepit::fuzz::stop_if_due();
  return 0;
}

// libgsf runs in a child process because it may fail there, so that is no finding.
extern "C" void __asan_on_error() {
  if (getpid() != snakepit::fuzz::kFuzzerProcess) _exit(1);
}
// NOLINTEND(readability-identifier-naming)
