// How long a step of the debugger takes, beside a bare gcc of the same file.

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bench.h"
#include "debugger/trace.h"
#include "student_bot.h"

namespace snakepit::bench {
namespace {

constexpr double kMostCompilations = 3;
constexpr int kSteppedTick = 5;

template <typename Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

// Each kind of step is taken near the end of the move, where it costs most, with a heat map on.
bool steps_quickly(const Sandbox& sandbox, const char* name, const std::string& code,
                   const std::string& grid) {
  const Compiler compiler(sandbox, Cache(sandbox.scratch_path()));
  const Source source{"bot.c", Language::c, code};
  const Rules rules = Rules::standard();
  const std::vector<Entrant> entrants{Entrant::built(compiler, source, some_ids(1)[0])};
  MatchSetup setup = MatchSetup::fresh(rules, ids_of(entrants), 1);
  setup.last_tick = kSteppedTick + 1;
  const Replay replay = Match(setup, entrants, &sandbox, RunnerKind::rewind, Logs::keep).finish();

  std::optional<debugger::Trace> opened;
  const double opening = seconds_for([&] {
    opened.emplace(sandbox, std::make_shared<const debugger::TracedBuild>(compiler, source),
                   debugger::question_at(replay, 0, replay.ticks_played() - 1));
  });
  const debugger::Trace& trace = opened.value();
  const auto count = trace.summary_json()["steps"].get<std::uint32_t>();
  const Json late = trace.step_json({count - 50});
  const std::map<std::string, tracing::Goal> goals{
      {"forward", {count - 49}},
      {"back", {count - 51}},
      {"over", {.step = count - 49, .depth = late["calls"][0]["depth"]}},
      {"to a line", {.step = 1, .line = trace.step_json({count})["calls"][0]["line"]}}};

  const std::string file = sandbox.scratch_path() / "bare.c";
  replace_file(file, code);
  std::vector<double> bare;
  std::map<std::string, std::vector<double>> times;
  for (int round = 0; round < 9; ++round) {
    bare.push_back(seconds_for([&] {
      Spawned({tool_for(Language::c).path(), file, "-o", file + ".out"}, own_environment())
          .finish();
    }));
    for (const auto& each : goals) {
      times[each.first].push_back(
          seconds_for([&] { json_text(trace.step_json(each.second, {.grid = grid})); }));
    }
  }
  const double gcc = median_of(bare);
  double slowest = 0;
  fmt::print("{}: {} steps; gcc {:.0f} ms; opening it {:.0f} ms", name, count, 1000 * gcc,
             1000 * opening);
  for (const auto& [kind, taken] : times) {
    fmt::print("; {} {:.0f} ms", kind, 1000 * median_of(taken));
    slowest = std::max(slowest, median_of(taken));
  }
  fmt::print("\n");
  return goal(slowest <= kMostCompilations * gcc && trace.answer() == replay.answers.back()[0],
              fmt::format("{}: its slowest step takes {:.2f} times a bare gcc (goal {})", name,
                          slowest / gcc, kMostCompilations));
}

}  // namespace

bool steps() {
  const Sandbox sandbox(Trust::untrusted);
  const std::array reached{
      steps_quickly(sandbox, "a small bot", student_bot(0), "/map[][]"),
      steps_quickly(sandbox, "a bot that thinks hard",
                    read_file(SOURCE_DIR "/bench/bots/thinker.c", kMegabyte), "/appeal[][]")};
  return std::ranges::count(reached, false) == 0;
}

}  // namespace snakepit::bench
