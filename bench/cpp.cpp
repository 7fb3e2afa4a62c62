// C++ bots that read the list of `zone` with cin: their moves a second, and their compile time.

#include <fmt/core.h>

#include <algorithm>

#include "bench.h"
#include "core/text.h"
#include "spawned_player.h"

namespace snakepit::bench {
namespace {

constexpr std::size_t kZoneSeats = 10;

// Any ID will do, and it logs nothing.
std::string starter_for_any_id() {
  const std::string text = read_file(SOURCE_DIR "/examples/starter.cpp", kMaxSourceBytes);
  return replace_all(
      replace_all(text, "constexpr long long kMyId = 2019101404",
                  "const long long kMyId = std::atoll(std::getenv(\"SNAKEPIT_ID\"))"),
      "std::cerr << \"heading", "// ");
}

template <typename Work>
double median_seconds(Work work) {
  std::array<double, 5> times{};
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void plain_gpp(const std::string& code, const std::string& program, const char* flag) {
  replace_file(program + ".cpp", code);
  Spawned(
      {tool_for(Language::cpp).path(), "-std=c++23", "-O2", flag, program + ".cpp", "-o", program},
      own_environment())
      .finish();
}

bool compiles_quickly(const Sandbox& sandbox, const char* name, const std::string& includes) {
  const Compiler compiler(sandbox, Cache(sandbox.scratch_path()));
  int edits = 0;
  const auto edited = [&] {
    return fmt::format("{}{}\n// {}\n", includes, starter_for_any_id(), ++edits);
  };
  const double ours = median_seconds([&] { compiler.build({"bot.cpp", Language::cpp, edited()}); });
  const double plain =
      median_seconds([&] { plain_gpp(edited(), sandbox.scratch_path() / "plain", "-Wall"); });
  return goal(ours < plain,
              fmt::format("{}: compiled in {:.2f} s, {:.2f} of plain g++'s {:.2f} s (goal under 1)",
                          name, ours, ours / plain, plain));
}

}  // namespace

bool cpp() {
  const Sandbox sandbox(Trust::untrusted);
  const Rules rules = Rules::named("zone");
  const std::vector<SnakeId> ids = some_ids(kZoneSeats);
  std::vector<Entrant> entrants(
      ids.size(),
      Entrant::built(Compiler(sandbox), {"bot.cpp", Language::cpp, starter_for_any_id()}));
  for (Seat seat = 0; seat < ids.size(); ++seat) entrants[seat].id = ids[seat];
  const std::string program = sandbox.scratch_path() / "static";
  plain_gpp(starter_for_any_id(), program, "-static");

  // The same game for both, since the list grows as it goes on.
  const MatchSetup setup = MatchSetup::fresh(rules, ids, 1);
  std::map<std::string, double> rate =
      rates({{"rewind",
              [&] {
                return count_moves(
                    Match(setup, entrants, &sandbox, RunnerKind::rewind, Logs::keep).finish());
              }},
             {"spawn", [&] {
                Players players;
                for (const SnakeId id : ids)
                  players.push_back(std::make_unique<SpawnedPlayer>(std::vector{program}, id));
                return count_moves(Match(setup, std::move(players), Logs::keep).finish());
              }}});
  const std::array reached{
      goal(rate["rewind"] >= 5 * rate["spawn"],
           fmt::format(
               "starter.cpp: {:.0f} moves a second, {:.1f} times a static spawn's {:.0f} (goal 5)",
               rate["rewind"], rate["rewind"] / rate["spawn"], rate["spawn"])),
      compiles_quickly(sandbox, "with bits/stdc++.h", "#include <bits/stdc++.h>\n"),
      compiles_quickly(sandbox, "with the course template's headers",
                       "#include <chrono>\n#include <random>\n")};
  return std::ranges::count(reached, false) == 0;
}

}  // namespace snakepit::bench
