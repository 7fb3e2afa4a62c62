// What settling saves, and how well a tournament's time is foretold.

#include <fmt/format.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "bench.h"
#include "core/parallel.h"
#include "core/text.h"
#include "league/settling.h"
#include "student_bot.h"
#include "support/simulated_class.h"

namespace snakepit::bench {
namespace settle_bench {

namespace fs = std::filesystem;

constexpr std::size_t kBots = 200;
constexpr const char* kSettle = "--settle --grades 20%=A,60%=B,rest=C";

double wrong_grades(const std::vector<Rating>& ratings, const std::vector<double>& truth) {
  const auto grade = [](auto above) { return above < 40 ? 0 : above < 120 ? 1 : 2; };
  double wrong = 0;
  for (std::size_t bot = 0; bot < ratings.size(); ++bot) {
    const auto seems = std::ranges::count_if(
        ratings, [&](const Rating& other) { return other.value > ratings[bot].value; });
    const auto is = std::ranges::count_if(truth, [&](double other) { return other > truth[bot]; });
    wrong += grade(seems) != grade(is) ? 1 : 0;
  }
  return wrong;
}

struct Score {
  double fixed_wrong = 0;
  double wrong = 0;
  double cost = 0;  // as a share of the fixed tournament's
  double covered = 0;

  void add(const Score& other, double count) {
    *this = {fixed_wrong + other.fixed_wrong / count, wrong + other.wrong / count,
             cost + other.cost / count, covered + other.covered / count};
  }
  bool report(const std::string& what, double reached_cost, double slack) const {
    const bool is_as_good = wrong <= slack * fixed_wrong;
    return aim(
        is_as_good && cost <= 0.25, is_as_good && cost <= reached_cost,
        fmt::format("{}: {:.1f} wrong grades, and {:.1f} with 100 games each, for {:.2f} of the "
                    "cost (goal 0.25)",
                    what, wrong, fixed_wrong, cost));
  }
};

Score simulate(double spread, std::uint64_t seed) {
  SimulatedClass simulated(kBots, spread, seed);
  const Settling settling{std::vector(kBots, true), {40, 120}, 100, 10, seed};
  std::vector<GameResult> games;
  for (std::vector<Table> batch; !(batch = settling.next_batch(games)).empty();)
    std::ranges::move(simulated.play(batch), std::back_inserter(games));
  const std::vector<Rating> ratings = fit_settled_ratings(kBots, games);
  const std::vector<GameResult> fixed = simulated.play(make_schedule(kBots, 100, 10, seed));
  Score score{wrong_grades(fit_ratings(kBots, fixed), simulated.strengths()),
              wrong_grades(ratings, simulated.strengths()),
              static_cast<double>(games.size()) / static_cast<double>(fixed.size())};
  for (std::size_t bot = 0; bot < kBots; ++bot) {
    const double truth = kMeanRating + kPointsForALogit * simulated.strengths()[bot];
    score.covered += ratings[bot].low <= truth && truth <= ratings[bot].high ? 100.0 / kBots : 0;
  }
  return score;
}

bool simulated_classes(double spread, double reached_cost) {
  constexpr std::size_t kClasses = 40;
  Score mean;
  map_in_order(
      kClasses, available_cores(),
      [&](std::size_t index) { return simulate(spread, 1000 + index); },
      [&](const Score& score) { mean.add(score, kClasses); });
  const bool is_cheap = mean.report(
      fmt::format("simulated, deviation {:.0f}", spread * kPointsForALogit), reached_cost, 1.12);
  return goal(mean.covered >= 93 && mean.covered <= 97,
              fmt::format("{:.1f}% of their intervals cover the truth (goal 93 to 97)",
                          mean.covered)) &&
         is_cheap;
}

// C programs, played by the real command.
class RealClass {
 public:
  // Every third of the `variants` thinks for `think_ms`.
  RealClass(bool has_copies, std::size_t variants, int think_ms) {
    create_directories(folder_ / "bots");
    for (const auto& file : fs::recursive_directory_iterator(SOURCE_DIR "/bench/copies")) {
      if (has_copies && language_of(file))
        copy_file(file, folder_ / "bots" / file.path().filename());
    }
    for (std::size_t number = 0; number < variants; ++number) {
      replace_file(folder_ / "bots" / fmt::format("{}.c", 2'019'101'001 + number),
                   student_bot(number * 7,
                               fmt::format("#define THINK_MS {}", number % 3 == 0 ? think_ms : 0)));
    }
    run("--preview");
  }

  struct Run {
    Json json;
    double cpu = 0;
    double clock = 0;
  };
  Run run(const std::string& flags) const {
    remove_all(folder_ / "out");
    const double cpu = cpu_seconds({RUSAGE_CHILDREN});
    const auto start = std::chrono::steady_clock::now();
    const std::string command =
        fmt::format("exec {1} tournament {0}/bots --out {0}/out --json {2} 2>{0}/notes",
                    folder_.string(), SNAKEPIT_PROGRAM, flags);
    Json json = parse_json(Spawned({"sh", "-c", command}, own_environment()).finish());
    return {std::move(json), cpu_seconds({RUSAGE_CHILDREN}) - cpu,
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
  }

  // Of the last run.
  std::vector<GameResult> games() const {
    const std::string journal = read_file(folder_ / "out/journal.jsonl", 64 * kMegabyte);
    std::vector<GameResult> all;
    for (const std::string_view line :
         split_lines(std::string_view(journal).substr(journal.find('\n') + 1)))
      all.push_back(read_game_result(JsonField(parse_json(line))["seats"], kBots));
    return all;
  }

  bool foretells(const std::string& what, const std::string& flags, double clock) const {
    const Run estimate = run(flags + " --estimate");
    const double seconds = estimate.json["seconds"];
    return goal(std::abs(seconds - clock) <= clock / 3,
                fmt::format("{}: a sample of {:.0f} s says {:.0f} s ({:.0f} to {:.0f}), and it "
                            "takes {:.0f} (goal: within a third)",
                            what, estimate.clock, seconds, estimate.json["low"].get<double>(),
                            estimate.json["high"].get<double>(), clock));
  }

 private:
  Sandbox sandbox_{Trust::untrusted};
  fs::path folder_ = sandbox_.scratch_path() / "class";
};

// Nobody knows the true grades, so each seed is held to the fixed tournaments of the others.
bool real_class() {
  constexpr std::size_t kSeeds = 3;
  const RealClass real(true, kBots - 112, 0);
  std::array<std::vector<GameResult>, kSeeds> fixed;
  std::array<std::vector<GameResult>, kSeeds> settled;
  Score mean;
  bool is_foretold = true;
  for (std::size_t seed = 0; seed < kSeeds; ++seed) {
    const std::string flags = fmt::format("--set ticks=60 --seed {} ", seed);
    const RealClass::Run whole = real.run(flags);
    fixed[seed] = real.games();
    const RealClass::Run settling = real.run(flags + kSettle);
    settled[seed] = real.games();
    mean.add({.cost = settling.cpu / whole.cpu}, kSeeds);
    if (seed > 0) continue;
    is_foretold = real.foretells("100 games each", flags, whole.clock);
    is_foretold = real.foretells("settling", flags + kSettle, settling.clock) && is_foretold;
  }
  for (std::size_t seed = 0; seed < kSeeds; ++seed) {
    std::vector<GameResult> others;
    for (std::size_t other = 1; other < kSeeds; ++other)
      std::ranges::copy(fixed[(seed + other) % kSeeds], std::back_inserter(others));
    std::vector<double> truth;
    for (const Rating& rating : fit_ratings(kBots, others)) truth.push_back(rating.value);
    mean.add({wrong_grades(fit_ratings(kBots, fixed[seed]), truth),
              wrong_grades(fit_ratings(kBots, settled[seed]), truth)},
             kSeeds);
  }
  return mean.report("real bots", 0.8, 1.15) && is_foretold;
}

}  // namespace settle_bench

bool settle() {
  using namespace settle_bench;
  const std::array reached{simulated_classes(1, 0.54), simulated_classes(2, 0.36), real_class()};
  return std::ranges::count(reached, false) == 0;
}

bool estimates() {
  using namespace settle_bench;
  const RealClass small(false, 30, 10);
  const std::string flags = "--games 4 --seed 1";
  const bool is_foretold =
      small.foretells("30 bots, a third at 10 ms", flags, small.run(flags).clock);
  const RealClass thinking(false, kBots, 80);
  const RealClass::Run estimate = thinking.run("--seed 1 --estimate");
  fmt::print(
      "          200 bots, a third at 80 ms: a sample of {:.0f} s says {:.1f} h ({:.1f} to {:.1f}) "
      "on {} cores\n",
      estimate.clock, estimate.json["seconds"].get<double>() / 3600,
      estimate.json["low"].get<double>() / 3600, estimate.json["high"].get<double>() / 3600,
      available_cores());
  return is_foretold;
}

}  // namespace snakepit::bench
