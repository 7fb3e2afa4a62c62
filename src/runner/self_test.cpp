#include "runner/self_test.h"

#include <fmt/core.h>

#include "core/text.h"
#include "runner/runner.h"

namespace snakepit {
namespace {

constexpr Limits kLimits{std::chrono::seconds(2), 256 * kMegabyte};

// Prints what it got away with.
constexpr const char* kIntruder = R"(
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>
int main(void) {
  char path[4096];
  if (fgets(path, sizeof path, stdin) && fopen(path, "r")) printf("read a file outside its folder; ");
  if (socket(AF_UNIX, SOCK_STREAM, 0) >= 0) printf("open a socket; ");
  if (kill(getppid(), 0) == 0) printf("signal snakepit; ");
  pid_t child = fork();
  if (child == 0) _exit(0);
  if (child > 0) printf("start a process; ");
  printf("done");
}
)";

template <typename Try>
Check check(const std::string& name, bool required, Try attempt) {
  try {
    return {name, required, true, attempt()};
  } catch (const std::exception& error) {
    return {name, required, false, error.what()};
  }
}

std::string output_of(Runner& runner, std::string_view input = "") {
  const Outcome outcome = runner.run(input, 0);
  const std::optional<Fault>& fault = outcome.crash ? outcome.crash : outcome.broken_limit;
  if (fault) throw std::runtime_error("a test bot " + fault->message.english);
  return std::string(trim(outcome.output));
}

}  // namespace

std::vector<Check> self_test(const Sandbox& sandbox, const Compiler& compiler) {
  const auto runs_twice = [&](Language language, RunnerKind kind) {
    const Program program = compiler.build({"a test bot", language, toolchain_of(language).sample});
    const std::unique_ptr<Runner> runner = make_runner(kind, {sandbox, program, kLimits, {}});
    for (int run = 0; run < 2; ++run) {
      const std::string output = output_of(*runner);
      if (output != "1")
        throw std::runtime_error("a test bot should print 1, and printed " + quote(output));
    }
    if (runner->kind() != kind) {
      throw std::runtime_error(runner->fallback_reason() + ", so bots use the slower fresh runner");
    }
    return tool_for(language).describe(sandbox);
  };
  const auto is_confined = [&]() -> std::string {
    const Program program = compiler.build({"a test bot", Language::c, kIntruder});
    // A neighbour's file, which belongs to the same user as the bot.
    const WorkFolder other = sandbox.make_folder();
    other.write("secret", "secret");
    const std::string output =
        output_of(*make_runner(RunnerKind::fresh, {sandbox, program, kLimits, {}}),
                  (other.path() / "secret").string());
    if (output != "done")
      throw std::runtime_error("a test bot could " + output.substr(0, output.rfind(';')));
    return "a test bot could not read a file, open a socket, send a signal or fork";
  };
  std::vector<Check> checks;
  for (const Toolchain& toolchain : toolchains()) {
    if (!toolchain.is_source()) continue;
    const Language language = toolchain.language;
    checks.push_back(check(language == Language::cpp ? "c++" : toolchain.name,
                           language == Language::c,
                           [&] { return runs_twice(language, RunnerKind::fresh); }));
  }
  checks.push_back(check("rewind", false, [&] {
    runs_twice(Language::c, RunnerKind::rewind);
    return "a test bot started from clean memory twice in one process";
  }));
  checks.push_back(check("confinement", true, is_confined));
  return checks;
}

}  // namespace snakepit
