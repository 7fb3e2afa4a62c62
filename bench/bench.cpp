#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "bench.h"
#include "sandbox/pipe.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {
namespace {

class MedianRates : public benchmark::BenchmarkReporter {
 public:
  explicit MedianRates(std::map<std::string, double>& rates) : rates_(rates) {}

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name == "median")
        rates_[run.run_name.function_name] = run.counters.at("items_per_second");
    }
  }

 private:
  std::map<std::string, double>& rates_;
};

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  return pointers;
}

}  // namespace

bool goal(bool reached, const std::string& text) {
  fmt::print("  {:<8}{}\n", reached ? "ok" : "MISSED", text);
  std::fflush(stdout);
  return reached;
}

bool aim(bool meets_goal, bool holds, const std::string& text) {
  if (meets_goal || !holds) return goal(meets_goal, text);
  fmt::print("  {:<8}{}\n", "not yet", text);
  std::fflush(stdout);
  return true;
}

std::map<std::string, double> rates(const std::map<std::string, Workload>& workloads, On cores) {
  cpu_set_t all;
  cpu_set_t one;
  sched_getaffinity(0, sizeof all, &all);
  CPU_ZERO(&one);
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  if (cores == On::one_core) checked(sched_setaffinity(0, sizeof one, &one), "keep to one core");

  for (const auto& entry : workloads) {
    const auto measure = [&entry](benchmark::State& state) {
      std::size_t items = 0;
      while (state.KeepRunning()) items += entry.second();
      state.SetItemsProcessed(static_cast<std::int64_t>(items));
    };
    benchmark::RegisterBenchmark(entry.first.c_str(), measure)
        ->UseRealTime()
        ->MinTime(0.4)
        ->Repetitions(7);
  }
  std::map<std::string, double> measured;
  MedianRates reporter(measured);
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::ClearRegisteredBenchmarks();
  sched_setaffinity(0, sizeof all, &all);
  return measured;
}

double cpu_seconds(std::initializer_list<int> whose) {
  double total = 0;
  for (const int who : whose) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval part : {usage.ru_utime, usage.ru_stime}) {
      total += static_cast<double>(part.tv_sec) + static_cast<double>(part.tv_usec) / 1e6;
    }
  }
  return total;
}

std::vector<SnakeId> some_ids(std::size_t count) {
  std::vector<SnakeId> ids;
  while (ids.size() < count) ids.emplace_back(2'019'101'401 + std::ssize(ids));
  return ids;
}

std::size_t count_moves(const Replay& replay) {
  std::size_t count = 0;
  for (const BotNotes& notes : replay.bots) {
    if (!notes.faults.empty())
      throw std::runtime_error("a benchmark's bot " + notes.faults.begin()->second.message.english);
    count += notes.move_cpu_us.size();
  }
  return count;
}

Spawned::Spawned(const std::vector<std::string>& arguments,
                 const std::vector<std::string>& environment, int input)
    : name_(arguments[0]) {
  Pipe output;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  if (input >= 0) posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.write_end.get(), STDOUT_FILENO);
  errno = posix_spawnp(&pid_, name_.c_str(), &streams, nullptr, pointers_to(arguments).data(),
                       pointers_to(environment).data());
  checked(-errno, "start " + name_);
  posix_spawn_file_actions_destroy(&streams);
  output_ = std::move(output.read_end);
}

Spawned::~Spawned() {
  if (pid_ < 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::string Spawned::read_some() {
  std::array<char, 4096> block;
  const ssize_t count =
      checked(read(output_.get(), block.data(), block.size()), "read from " + name_);
  return {block.data(), static_cast<std::size_t>(count)};
}

std::string Spawned::finish() {
  std::string output;
  for (std::string piece = read_some(); !piece.empty(); piece = read_some()) output += piece;
  int status = 0;
  waitpid(std::exchange(pid_, -1), &status, 0);
  if (status != 0) throw std::runtime_error(name_ + " failed");
  return output;
}

std::string build_plainly(const std::string& code, const std::string& program) {
  replace_file(program + ".c", code);
  Spawned({tool_for(Language::c).path(), "-w", "-static", program + ".c", "-o", program, "-lm"},
          own_environment())
      .finish();
  return program;
}

std::vector<std::string> own_environment() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  return variables;
}

}  // namespace snakepit::bench
