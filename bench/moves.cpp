// Moves a second in whole matches of ten bots. Only the way that a bot is started differs.

#include <fmt/core.h>

#include "bench.h"
#include "sandbox/pipe.h"
#include "spawned_player.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {
namespace {

constexpr std::size_t kSeats = 10;
constexpr std::size_t kRunsAlone = 2000;

constexpr const char* kLoopAroundMain = R"(
#undef main
int main(int count, char** words) {
  for (int runs = atoi(words[1]); runs > 0; runs--) { rewind(stdin); bot_main(); }
  return 0;
}
)";

class Contest {
 public:
  Workload sandboxed(const std::string& code, RunnerKind runner, int ticks) {
    const Program program = compiler_.build({"bot.c", Language::c, code});
    std::vector<Entrant> entrants;
    for (const SnakeId id : some_ids(kSeats)) entrants.push_back({"bot.c", id, program});
    return [this, entrants, runner, ticks] {
      return count_moves(Match(setup(ticks), entrants, &sandbox_, runner, Logs::keep).finish());
    };
  }

  // `wrapper` comes before the program's path.
  Workload spawned(const std::string& code, std::vector<std::string> wrapper, int ticks) {
    wrapper.push_back(build(code));
    return [this, wrapper, ticks] {
      Players players;
      for (const SnakeId id : some_ids(kSeats))
        players.push_back(std::make_unique<SpawnedPlayer>(wrapper, id));
      return count_moves(Match(setup(ticks), std::move(players), Logs::keep).finish());
    };
  }

  Workload alone(const std::string& code) {
    const std::string program = build("#define main bot_main\n" + code + kLoopAroundMain);
    const Position start = setup(1).start;
    std::string input;
    Rules::standard().wire(ids_of(start))->write_input(start, 0, Dialect::usual, input);
    return [program, input] {
      Spawned({program, std::to_string(kRunsAlone)}, {"SNAKEPIT_ID=" + some_ids(1)[0].text()},
              file_holding(input).get())
          .finish();
      return kRunsAlone;
    };
  }

  std::vector<std::string> bubblewrap() const {
    const std::string folder = sandbox_.scratch_path();
    return {"bwrap",         "--unshare-all", "--die-with-parent",
            "--new-session", "--ro-bind",     folder,
            folder,          "--dev",         "/dev",
            "--proc",        "/proc"};
  }

 private:
  MatchSetup setup(int ticks) {
    MatchSetup game = MatchSetup::fresh(Rules::standard(), some_ids(kSeats), ++seed_);
    game.last_tick = ticks;
    return game;
  }

  std::string build(const std::string& code) {
    return build_plainly(code, sandbox_.scratch_path() / fmt::format("plain{}", ++built_));
  }

  Sandbox sandbox_{Trust::untrusted};
  Compiler compiler_{sandbox_};
  std::uint64_t seed_ = 0;
  int built_ = 0;
};

bool works(const Workload& workload) {
  try {
    return workload() > 0;
  } catch (const std::exception& error) {
    fmt::print("  {}\n", error.what());
    return false;
  }
}

}  // namespace

bool moves() {
  const std::string reader = read_file(SOURCE_DIR "/bench/bots/reader.c", kMaxSourceBytes);
  const std::string searcher = "#include <stdio.h>\n#define fprintf(...)\n" +
                               read_file(SOURCE_DIR "/examples/forager.c", kMaxSourceBytes);
  Contest contest;
  // Ways that have no cost for each match play shorter ones, to save time.
  const std::vector<std::pair<std::string, Workload>> ways{
      {"snakepit, rewind", contest.sandboxed(reader, RunnerKind::rewind, 240)},
      {"snakepit, rewind, with libc's own scanf",
       contest.sandboxed("#define FORMAT \"%11d\"\n" + reader, RunnerKind::rewind, 240)},
      {"snakepit, fresh", contest.sandboxed(reader, RunnerKind::fresh, 40)},
      {"static posix_spawn, no sandbox", contest.spawned(reader, {}, 40)},
      {"bubblewrap", contest.spawned(reader, contest.bubblewrap(), 5)},
      {"the bot's own work alone, libc's scanf", contest.alone(reader)},
      {"forager.c: snakepit, rewind", contest.sandboxed(searcher, RunnerKind::rewind, 240)},
      {"forager.c: static posix_spawn", contest.spawned(searcher, {}, 40)},
  };
  std::map<std::string, Workload> workloads(ways.begin(), ways.end());
  const bool has_bubblewrap = works(workloads["bubblewrap"]);  // it needs user namespaces
  if (!has_bubblewrap) workloads.erase("bubblewrap");

  std::map<std::string, double> rate = rates(workloads);
  fmt::print("  {:<42}{:>9}{:>11}{:>10}\n", "10 bots, one core", "moves/s", "us a move", "x spawn");
  const double spawn = rate["static posix_spawn, no sandbox"];
  for (const auto& [name, workload] : ways) {
    if (!rate.contains(name)) continue;
    const double baseline =
        name.starts_with("forager") ? rate["forager.c: static posix_spawn"] : spawn;
    fmt::print("  {:<42}{:>9.0f}{:>11.1f}{:>10.2f}\n", name, rate[name], 1e6 / rate[name],
               rate[name] / baseline);
  }
  const double ours = rate["snakepit, rewind"];
  const bool beats_spawn =
      aim(ours >= 25 * spawn, ours >= 18 * spawn,
          fmt::format("{:.1f} times the unsandboxed spawn (goal 25)", ours / spawn));
  if (!has_bubblewrap) return goal(false, "bubblewrap does not run on this host");
  return goal(ours >= 40 * rate["bubblewrap"],
              fmt::format("{:.0f} times bubblewrap (goal 40)", ours / rate["bubblewrap"])) &&
         beats_spawn;
}

}  // namespace snakepit::bench
