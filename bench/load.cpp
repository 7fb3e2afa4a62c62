// Whether a busy host changes who times out.

#include <fmt/core.h>

#include <algorithm>
#include <list>

#include "bench.h"
#include "core/parallel.h"
#include "match/job.h"
#include "student_bot.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {
namespace {

// It thinks for so many microseconds by the time of day.
constexpr const char* kThinker = R"(
#include <stdio.h>
#include <sys/time.h>
long now(void) {
  struct timeval time;
  gettimeofday(&time, 0);
  return time.tv_sec * 1000000 + time.tv_usec;
}
int main(void) {
  long start = now(), wanted = 0;
  scanf("%ld", &wanted);
  while (now() - start < wanted)
    for (volatile int work = 0; work < 2000; work++);
  puts("0");
}
)";

struct Tally {
  int timeouts = 0;
  int reruns = 0;
  Duration least = Duration::max();
};

// In matches of up to 250 moves, twice as many at once as there are cores.
Tally think(const Sandbox& sandbox, const Program& program, int limit_ms, int microseconds,
            int moves) {
  const std::size_t jobs = 2 * available_cores();
  const int length = std::min(moves / 4, 250);
  const auto play = [&](std::size_t /*match*/) {
    const auto runner =
        make_runner(RunnerKind::rewind,
                    {sandbox, program, {std::chrono::milliseconds(limit_ms), 256 * kMegabyte}, {}});
    Tally tally;
    for (int move = 0; move < length; ++move) {
      const Outcome outcome = runner->run(std::to_string(microseconds), 0);
      if (outcome.crash)
        throw std::runtime_error("the thinking bot " + outcome.crash->message.english);
      tally.timeouts += outcome.broken_limit ? 1 : 0;
      tally.reruns += outcome.reruns;
      tally.least = std::min(tally.least, outcome.cpu);
    }
    return tally;
  };
  Tally total;
  map_in_order(moves / length, jobs, play, [&](const Tally& match) {
    total = {total.timeouts + match.timeouts, total.reruns + match.reruns,
             std::min(total.least, match.least)};
  });
  return total;
}

bool seats_think_at_once(const Sandbox& sandbox) {
  const Program program =
      Compiler(sandbox).build({"thinker.c", Language::c, student_bot(0, "#define THINK_MS 10")});
  std::vector<Entrant> entrants;
  for (const SnakeId id : some_ids(10)) entrants.push_back({"", id, program});
  MatchSetup setup = MatchSetup::fresh(Rules::standard(), ids_of(entrants), 1);
  setup.last_tick = 20;
  const auto time_on = [&](std::size_t count) {
    Cores cores(count);
    const auto start = std::chrono::steady_clock::now();
    play_here(&sandbox, cores)(Job::whole(setup, entrants));
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const double gain = time_on(1) / time_on(2);
  return goal(
      gain >= 1.6,
      fmt::format("one game of slow bots is {:.2f} times as fast on two cores (goal 1.6)", gain));
}

}  // namespace

bool load() {
  const Sandbox sandbox(Trust::untrusted);
  const bool uses_idle_cores = seats_think_at_once(sandbox);
  const Program program = Compiler(sandbox).build({"thinker.c", Language::c, kThinker});
  std::list<Spawned> busy;
  // Each ends by itself should we be killed.
  const std::vector<std::string> spin{"sh", "-c", "while kill -0 $PPID; do :; done 2>/dev/null"};
  while (busy.size() < available_cores()) busy.emplace_back(spin, own_environment());

  const double least =
      std::chrono::duration<double, std::milli>(think(sandbox, program, 100, 40'000, 100).least)
          .count();
  const Tally within = think(sandbox, program, 100, 80'000, 400);
  const Tally over = think(sandbox, program, 100, 150'000, 40);
  const std::array reached{
      uses_idle_cores,
      goal(least >= 39.5,
           fmt::format("40 ms by gettimeofday give {:.1f} ms of CPU at least (goal 39.5)", least)),
      goal(within.timeouts == 0,
           fmt::format("80 ms a move: {} timeouts and {} reruns in 400 moves (goal 0)",
                       within.timeouts, within.reruns)),
      goal(over.timeouts == 40,
           fmt::format("150 ms a move: {} timeouts in 40 moves (goal 40)", over.timeouts))};
  return std::ranges::count(reached, false) == 0;
}

bool timeouts() {
  const Sandbox sandbox(Trust::untrusted);
  const Program program = Compiler(sandbox).build({"thinker.c", Language::c, kThinker});
  const Tally tally = think(sandbox, program, 1, 800, 1'000'000);
  return goal(
      tally.timeouts == 0,
      fmt::format("0.8 ms of a limit of 1: {} timeouts and {} reruns in a million moves (goal 0)",
                  tally.timeouts, tally.reruns));
}

}  // namespace snakepit::bench
