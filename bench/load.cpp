// Whether a busy host changes who times out.

#include <fmt/core.h>

#include <algorithm>
#include <list>

#include "bench.h"
#include "core/parallel.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {
namespace {

constexpr const char* kThinker = R"(
#include <stdio.h>
#include <time.h>
int main(void) {
  int milliseconds;
  scanf("%d", &milliseconds);
  while (clock() < milliseconds * (CLOCKS_PER_SEC / 1000))
    for (volatile int work = 0; work < 10000; work++);
  puts("0");
}
)";

struct Tally {
  int timeouts = 0;
  Duration longest{};
};

// Half of the moves under each runner, both at once.
Tally think(const Sandbox& sandbox, const Program& program, int milliseconds, int moves) {
  const auto play = [&](std::size_t half) {
    const auto runner =
        make_runner(half == 0 ? RunnerKind::rewind : RunnerKind::fresh,
                    {sandbox, program, {std::chrono::milliseconds(100), 256 * kMegabyte}, {}});
    Tally tally;
    for (int move = 0; move < moves / 2; ++move) {
      const Outcome outcome = runner->run(std::to_string(milliseconds), 0);
      if (outcome.crash)
        throw std::runtime_error("the thinking bot " + outcome.crash->message.english);
      tally.timeouts +=
          outcome.broken_limit && outcome.broken_limit->kind == FaultKind::timeout ? 1 : 0;
      tally.longest = std::max(tally.longest, outcome.cpu);
    }
    return tally;
  };
  Tally total;
  map_in_order(2, 2, play, [&](const Tally& half) {
    total = {total.timeouts + half.timeouts, std::max(total.longest, half.longest)};
  });
  return total;
}

}  // namespace

bool load() {
  const Sandbox sandbox(Trust::untrusted);
  const Program program = Compiler(sandbox).build({"thinker.c", Language::c, kThinker});
  std::list<Spawned> busy;
  // Each ends by itself should we be killed.
  const std::vector<std::string> spin{"sh", "-c", "while kill -0 $PPID; do :; done 2>/dev/null"};
  while (busy.size() < 2 * available_cores()) busy.emplace_back(spin, own_environment());
  fmt::print("  {} busy processes on {} cores; this takes some minutes\n", busy.size(),
             available_cores());
  std::fflush(stdout);

  const Tally within = think(sandbox, program, 50, 2000);
  const bool fair = goal(
      within.timeouts == 0,
      fmt::format("50 ms a move: {} timeouts in 2000 moves, charged {:.1f} ms at most (goal 0)",
                  within.timeouts, static_cast<double>(within.longest.count()) / 1e6));
  const Tally over = think(sandbox, program, 150, 400);
  return goal(over.timeouts == 400,
              fmt::format("150 ms a move: {} timeouts in 400 moves (goal 400)", over.timeouts)) &&
         fair;
}

}  // namespace snakepit::bench
