// How well `similar` finds the copies in bench/copies beside Dolos, and what it costs.

#include <fmt/format.h>
#include <sys/resource.h>

#include <numeric>

#include "bench.h"
#include "core/parallel.h"
#include "labelled_class.h"

namespace snakepit::bench {
namespace {

constexpr const char* kHandedOut = SOURCE_DIR "/examples/demo.c";

void build_all(std::vector<similarity::Bot>& bots, const Compiler& compiler) {
  auto next = bots.begin();
  map_in_order(
      bots.size(), available_cores(),
      [&](std::size_t index) { return Entrant::built(compiler, bots[index].source); },
      [&](Entrant entrant) { next++->entrant = std::move(entrant); });
}

std::vector<IdPair> flagged_by_us(std::vector<similarity::Bot> bots, const Compiler& compiler) {
  const auto comparison = similarity::Comparison::run(
      std::move(bots),
      {Rules::standard(), {Source::read(kHandedOut)}, &compiler, available_cores()});
  std::vector<IdPair> flagged;
  for (const similarity::Pair& pair : comparison->pairs()) {
    if (pair.flagged) flagged.emplace_back(pair.a, pair.b);
  }
  return flagged;
}

Json dolos_runs(const LabelledClass& half) {
  std::vector<std::string> command{"node", SOURCE_DIR "/bench/dolos/compare.mjs", kHandedOut};
  for (const similarity::Bot& bot : half.bots) command.push_back(bot.source.name);
  return parse_json(Spawned(command, own_environment()).finish());
}

std::vector<IdPair> flagged_by_dolos(const Json& run, double threshold) {
  std::vector<IdPair> flagged;
  for (const Json& pair : run["pairs"]) {
    if (pair[2].get<double>() > threshold) flagged.emplace_back(pair[0], pair[1]);
  }
  return flagged;
}

int sum_of(const std::array<int, kDepths>& counts) {
  return std::reduce(counts.begin(), counts.end());
}

struct DolosChoice {
  std::size_t run = 0;
  double threshold = 1;
  std::pair<int, double> merit{-1, 0};  // copies found, and the gap that the threshold lies in
};

// What finds the most copies with under 1 innocent pair in 1,000 flagged, which is our aim too.
DolosChoice tune_dolos(const LabelledClass& half) {
  DolosChoice best;
  const Json runs = dolos_runs(half);
  for (std::size_t run = 0; run < runs.size(); ++run) {
    std::vector<double> innocent;
    std::vector<double> related;
    for (const Json& pair : runs[run]["pairs"])
      (half.is_innocent({pair[0], pair[1]}) ? innocent : related).push_back(pair[2]);
    std::ranges::sort(innocent, std::greater());
    const double below = innocent.at((innocent.size() - 1) / 1000);
    double above = 1;
    for (const double score : related) above = score > below ? std::min(above, score) : above;
    const double threshold = (below + above) / 2;
    const std::pair merit{sum_of(half.marks_of(flagged_by_dolos(runs[run], threshold)).found),
                          above - below};
    if (merit > best.merit) best = {run, threshold, merit};
  }
  return best;
}

void print_marks(std::string_view name, const Marks& marks) {
  const auto precision = [&](int right) {
    const int all = right + marks.false_flags;
    return all == 0 ? std::string("-") : fmt::format("{:.0f}%", 100.0 * right / all);
  };
  fmt::print("    {:<14}", name);
  for (std::size_t depth = 0; depth < kDepths; ++depth) {
    fmt::print("{}/{} {:<7}", marks.found[depth], marks.copies[depth],
               precision(marks.found[depth]));
  }
  fmt::print("{:>2}/{} {:<7}{} of {}\n", sum_of(marks.found), sum_of(marks.copies),
             precision(marks.related), marks.false_flags, marks.innocent_pairs);
}

// Ours, and those of Dolos.
std::pair<Marks, Marks> judge_half(std::string_view title, LabelledClass half,
                                   const DolosChoice& choice, const Compiler& compiler) {
  const Marks by_source = half.marks_of(flagged_by_us(half.bots, compiler));
  build_all(half.bots, compiler);
  const Marks ours = half.marks_of(flagged_by_us(half.bots, compiler));
  const Json run = dolos_runs(half)[choice.run];
  const Marks dolos = half.marks_of(flagged_by_dolos(run, choice.threshold));
  fmt::print("  {}, {} model-made bots; Dolos above {:.3f} with {}\n", title, half.bots.size(),
             choice.threshold, json_text(run["settings"]));
  fmt::print(
      "    recall and    depth 1    depth 2    depth 3    depth 4    all          innocent\n"
      "    precision{:62}pairs flagged\n",
      "");
  print_marks("snakepit", ours);
  print_marks("source alone", by_source);
  print_marks("Dolos", dolos);
  return {ours, dolos};
}

bool finds_copies(const Compiler& compiler) {
  const LabelledClass tuning({"1", "2"});
  const DolosChoice choice = tune_dolos(tuning);
  judge_half("The half for tuning", tuning, choice, compiler);
  const auto [ours, dolos] =
      judge_half("The other half", LabelledClass({"3", "4"}), choice, compiler);
  bool reached = goal(
      100 * sum_of(ours.found) >= 95 * sum_of(ours.copies),
      fmt::format("{} of {} copies are found (goal 95%)", sum_of(ours.found), sum_of(ours.copies)));
  reached &= goal(1000 * ours.false_flags < ours.innocent_pairs,
                  fmt::format("{} of {} innocent pairs are flagged (goal under 1 in 1,000)",
                              ours.false_flags, ours.innocent_pairs));
  for (std::size_t depth = 0; depth < kDepths; ++depth) {
    reached &=
        goal(ours.found[depth] > dolos.found[depth] || ours.found[depth] == ours.copies[depth],
             fmt::format("at depth {}, {} are found and Dolos finds {} (goal more, or all)",
                         depth + 1, ours.found[depth], dolos.found[depth]));
  }
  return reached;
}

struct Seconds {
  double cpu;
  double clock;
};

Seconds time_of(const std::function<void()>& work) {
  const double cpu = cpu_seconds({RUSAGE_SELF, RUSAGE_CHILDREN});
  const auto start = std::chrono::steady_clock::now();
  work();
  return {cpu_seconds({RUSAGE_SELF, RUSAGE_CHILDREN}) - cpu,
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()};
}

// Each under a new author, and with text of its own so that no cache serves it.
std::vector<similarity::Bot> repeated(const std::vector<similarity::Bot>& bots, std::size_t count) {
  std::vector<similarity::Bot> many;
  for (std::size_t number = 0; number < count; ++number) {
    similarity::Bot& bot = many.emplace_back(bots[number % bots.size()]);
    bot.key = bot.author = std::to_string(number);
    bot.source.bytes += fmt::format("\nint bot_{};\n", number);
  }
  return many;
}

bool is_quick(const Compiler& compiler) {
  std::vector<similarity::Bot> bots = repeated(LabelledClass({"1", "2", "3", "4"}).bots, 200);
  const Seconds compiling = time_of([&] { build_all(bots, compiler); });
  const Seconds small = time_of([&] { flagged_by_us(bots, compiler); });
  const Seconds large = time_of([&] { flagged_by_us(repeated(bots, 2000), compiler); });
  fmt::print(
      "  CPU seconds, and by the clock: compiling 200 bots {:.1f}, {:.1f}; comparing them "
      "{:.1f}, {:.1f}; comparing 2,000 {:.0f}, {:.0f}\n",
      compiling.cpu, compiling.clock, small.cpu, small.clock, large.cpu, large.clock);
  const bool is_cheap = goal(
      small.cpu < 2 * compiling.cpu,
      fmt::format("comparing 200 built bots takes {:.2f} of the CPU of compiling them (goal 2)",
                  small.cpu / compiling.cpu));
  return goal(large.cpu <= 15 * small.cpu,
              fmt::format("2,000 take {:.1f} times the CPU of 200 (goal 15)",
                          large.cpu / small.cpu)) &&
         is_cheap;
}

}  // namespace

bool similar() {
  Spawned({SOURCE_DIR "/scripts/install-packages", "dolos"}, own_environment()).finish();
  const Sandbox sandbox(Trust::untrusted);
  const std::filesystem::path cache = sandbox.scratch_path() / "cache";
  create_directories(cache);
  const Compiler compiler(sandbox, Cache(cache));
  const bool finds = finds_copies(compiler);
  return is_quick(compiler) && finds;
}

}  // namespace snakepit::bench
