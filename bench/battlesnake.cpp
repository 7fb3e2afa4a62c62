// Battlesnake beside its official command line, which SNAKEPIT_BATTLESNAKE or the PATH may have.
#include <fmt/format.h>

#include <deque>

#include "bench.h"

namespace snakepit::bench {
namespace {

constexpr std::size_t kTurns = 100;  // on an empty map, before snakes that circle starve
constexpr std::size_t kGamesInSeries = 100;

bool battlesnake_rules_alone() {
  const Rules rules = Rules::named("battlesnake");
  std::vector<Entrant> entrants;
  for (const SnakeId id : some_ids(4))
    entrants.push_back({"", id, &rules.ruleset->house_bot("cautious")});
  std::vector<Replay> games;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Match match(MatchSetup::fresh(rules, ids_of(entrants), seed), entrants, nullptr,
                RunnerKind::fresh, Logs::drop);
    while (std::ranges::all_of(match.position().snakes, &Snake::alive)) match.play_tick();
    match.cut_short();
    games.push_back(match.finish());
  }
  const auto play_all = [&] {
    std::size_t turns = 0;
    for (const Replay& game : games) turns += static_cast<std::size_t>(game.play_back().tick);
    return turns;
  };
  const double rate = rates({{"rules", play_all}})["rules"];
  return goal(
      rate >= 2e6,
      fmt::format("the rules alone: {:.0f} turns a second with 4 living snakes (goal 2000000)",
                  rate));
}

// It must say `proof`, so that games that ended early cannot pass for quick ones.
Workload games_by(const std::string& command, const std::string& proof, std::size_t games) {
  return [=] {
    const std::string said =
        Spawned({"sh", "-c", "exec " + command + " 2>&1"}, own_environment()).finish();
    std::size_t proofs = 0;
    for (std::size_t at = 0; (at = said.find(proof, at + 1)) != std::string::npos;) ++proofs;
    if (proofs != games) throw std::runtime_error(command + " said: " + said.substr(0, 1000));
    return games * kTurns;
  };
}

bool whole_battlesnake_games() {
  const Sandbox sandbox(Trust::untrusted);
  const std::string code = read_file(SOURCE_DIR "/bench/bots/circler.c", kMegabyte);
  const std::string program =
      build_plainly("#define SERVER\n" + code, sandbox.scratch_path() / "server");
  std::deque<Spawned> servers;
  std::string urls;
  std::string flags;
  std::string files;
  for (int count = 0; count < 4; ++count) {
    const std::string url =
        " http://127.0.0.1:" +
        servers.emplace_back(std::vector{program}, own_environment()).read_some();
    urls += url;
    flags += " -u" + url;
    files += " " SOURCE_DIR "/bench/bots/circler.c";
  }
  std::map<std::string, Workload> workloads;
  for (const auto& [name, bots] : {std::pair("HTTP", urls), std::pair("persistent", files)}) {
    const std::string command =
        SNAKEPIT_PROGRAM " match --rules battlesnake --set map=empty --json" + bots;
    const std::string proof = fmt::format("\"ticks\":{},\"", kTurns);
    workloads[name] =
        games_by(fmt::format("{} --games {}", command, kGamesInSeries), proof, kGamesInSeries);
    workloads[name + std::string(" once")] = games_by(command, proof, 1);
  }
  const char* named = std::getenv("SNAKEPIT_BATTLESNAKE");
  const std::string official = named != nullptr ? named : "battlesnake";
  if (!Spawned({"sh", "-c", "command -v \"$0\" || true", official}, own_environment())
           .finish()
           .empty())
    workloads["official"] = games_by(official + " play -m empty" + flags, "completed after 10", 1);
  std::map<std::string, double> rate = rates(workloads, On::all_cores);
  std::map<std::string, double> on_one = rates(workloads);
  const bool compares = workloads.contains("official");
  if (compares) {
    fmt::print("  the official command line: {:.0f} turns a second, and {:.0f} on one core\n",
               rate["official"], on_one["official"]);
  } else {
    fmt::print("  there is no official command line to compare with\n");
  }
  bool reached = true;
  for (const auto& [name, times] : {std::pair("HTTP", 3), std::pair("persistent", 10)}) {
    fmt::print(
        "  4 {} bots: {:.0f} turns a second with --games, {:.0f} on one core, and {:.0f} with a "
        "command for each game\n",
        name, rate[name], on_one[name], rate[name + std::string(" once")]);
    if (!compares) continue;
    const double ratio = rate[name] / rate["official"];
    reached = aim(ratio >= times, ratio >= 0.7 * times,
                  fmt::format("{:.1f} times the official (goal {}), and {:.1f} times on one core",
                              ratio, times, on_one[name] / on_one["official"])) &&
              reached;
  }
  return reached;
}

}  // namespace

bool battlesnake() {
  const bool reached = battlesnake_rules_alone();
  return whole_battlesnake_games() && reached;
}

}  // namespace snakepit::bench
