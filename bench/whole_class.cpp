// What a tournament of a whole class costs, by the real command.

#include <fmt/format.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "bench.h"
#include "spawned_player.h"
#include "student_bot.h"
#include "toolchain/compiler.h"

namespace snakepit::bench {
namespace {

namespace fs = std::filesystem;

struct Cost {
  double cpu = 0;
  double clock = 0;
  double megabytes = 0;
  double moves = 0;
};

class Class {
 public:
  Class(const fs::path& scratch, std::size_t size)
      : folder_(scratch / fmt::format("class{}", size)) {
    create_directories(folder_ / "bots");
    for (std::size_t number = 0; number < size; ++number) {
      replace_file(folder_ / "bots" / fmt::format("{}.c", 2'019'101'001 + number + number / 999),
                   student_bot(number, fmt::format("/* {} */", number)));
    }
  }

  Cost play(int games, int ticks) const {
    const fs::path out = folder_ / fmt::format("out-{}-{}", games, ticks);
    const std::string command = fmt::format(
        "SNAKEPIT_CACHE={0}/cache exec {1} tournament {0}/bots --games {2} --set ticks={3} --seed "
        "1 --out {4} --json >{0}/result.json 2>{0}/notes",
        folder_.string(), SNAKEPIT_PROGRAM, games, ticks, out.string());
    const double cpu = cpu_seconds({RUSAGE_CHILDREN});
    const auto start = std::chrono::steady_clock::now();
    Cost cost{.megabytes = peak_of({"sh", "-c", command})};
    cost.clock = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    cost.cpu = cpu_seconds({RUSAGE_CHILDREN}) - cpu;
    const Json result = parse_json(read_file(folder_ / "result.json", 64 * kMegabyte));
    for (const Json& standing : result["standings"]) {
      if (standing["faults"] != 0 || !result["rejected"].empty())
        throw std::runtime_error("a benchmark's bot failed");
      cost.moves += standing["mean_ticks"].get<double>() * games;
    }
    return cost;
  }

 private:
  fs::path folder_;
};

// By their own clocks, from entering main to leaving it: the median move, in a sample of games.
double own_microseconds(const Sandbox& sandbox) {
  const Compiler compiler(sandbox);
  std::vector<double> times;
  for (std::size_t game = 0; game < 4; ++game) {
    std::vector<Entrant> entrants;
    for (const SnakeId id : some_ids(10)) {
      entrants.push_back(
          {"", id,
           compiler.build(
               {"bot.c", Language::c, student_bot(game + 19 * entrants.size(), "#define TIMED")})});
    }
    const Replay replay = Match(MatchSetup::fresh(Rules::standard(), ids_of(entrants), game),
                                entrants, &sandbox, RunnerKind::rewind, Logs::keep)
                              .finish();
    for (const BotNotes& notes : replay.bots) {
      for (const auto& [tick, log] : notes.logs) times.push_back(std::stod(log) / 1000);
    }
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

// The CPU time for a move when each is a new process, with the bot's own work.
double spawned_microseconds(const fs::path& scratch) {
  const std::string program = build_plainly(student_bot(3), scratch / "plain");
  const double start = cpu_seconds({RUSAGE_SELF, RUSAGE_CHILDREN});
  std::size_t moves = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Players players;
    for (const SnakeId id : some_ids(10))
      players.push_back(std::make_unique<SpawnedPlayer>(std::vector{program}, id));
    moves += count_moves(Match(MatchSetup::fresh(Rules::standard(), some_ids(10), seed),
                               std::move(players), Logs::drop)
                             .finish());
  }
  return 1e6 * (cpu_seconds({RUSAGE_SELF, RUSAGE_CHILDREN}) - start) / static_cast<double>(moves);
}

}  // namespace

bool whole_class() {
  const Sandbox sandbox(Trust::untrusted);
  const Class usual(sandbox.scratch_path(), 200);
  const Cost compiling = usual.play(1, 1);
  const double spawned_before = spawned_microseconds(sandbox.scratch_path());
  const Cost playing = usual.play(100, 240);
  const double own = own_microseconds(sandbox);
  const double spawn_adds =
      (spawned_before + spawned_microseconds(sandbox.scratch_path())) / 2 - own;
  const double ours = 1e6 * playing.cpu / playing.moves - own;
  fmt::print(
      "  200 bots, 100 games each: {:.0f} s and {:.0f} MB; {:.0f} moves\n"
      "  CPU seconds: compiling {:.0f}, the bots' own work {:.0f}, ours {:.0f}; a spawn for each "
      "move would add {:.0f}\n",
      compiling.clock + playing.clock, playing.megabytes, playing.moves, compiling.cpu,
      own * playing.moves / 1e6, ours * playing.moves / 1e6, spawn_adds * playing.moves / 1e6);
  const bool is_cheap =
      goal(ours <= spawn_adds / 10,
           fmt::format("ours is {:.1f} us a move, {:.3f} of the spawn's {:.0f} (goal 0.1)", ours,
                       ours / spawn_adds, spawn_adds));

  // Short games, which leave what might grow faster a larger share of the time.
  const Cost small = usual.play(10, 10);
  const Class crowd(sandbox.scratch_path(), 2000);
  const Cost crowd_compiling = crowd.play(1, 1);
  const Cost large = crowd.play(10, 10);
  const double time = (crowd_compiling.cpu + large.cpu) / (compiling.cpu + small.cpu);
  const double megabytes = std::max(crowd_compiling.megabytes, large.megabytes);
  const double memory = megabytes / std::max(compiling.megabytes, small.megabytes);
  return goal(time <= 12 && memory <= 12,
              fmt::format("2,000 bots take {:.1f} times the CPU of 200 ({:.1f} without compiling), "
                          "and {:.1f} times the memory, {:.0f} MB (goal 12)",
                          time, large.cpu / small.cpu, memory, megabytes)) &&
         is_cheap;
}

}  // namespace snakepit::bench
