#include <fcntl.h>
#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>

#include "arcade/autopilot/record.h"
#include "cli/command.h"
#include "cli/console.h"
#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/parallel.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "tui/solo/cockpit.h"

namespace snakepit {
namespace solve_command {

using namespace autopilot;

constexpr const char* kExamples = R"(Examples:
  snakepit solve --watch
  snakepit solve --strategy fast --games 200 --json
  snakepit solve --strategy patrol --max-steps 6000 --games 100     the classroom test
  snakepit solve --size 10x10 --seed 7 --trace game.jsonl)";

constexpr std::uint64_t kMaxGames = 1'000'000;
constexpr FileKind kTraceFile{".jsonl", R"({"size":)", "a trace"};

struct Options {
  std::optional<std::string> strategy;
  std::optional<std::string> size;
  std::optional<std::string> trace;
  std::optional<std::uint64_t> games;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> max_steps;
  std::optional<std::uint64_t> jobs;
  bool watch = false;
  bool json = false;
};

Size size_named(const std::string& text) {
  const std::string plain = replace_all(replace_all(ascii_lower(text), "×", "x"), "*", "x");
  const auto side = [&](std::string_view digits) {
    int value = 0;
    digits = trim(digits);
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (end == digits.data() + digits.size() && value >= kMinSide && value <= kMaxSide)
      return value;
    throw InputError(tr("--size must be rows and columns, each from {} to {}, as in 30x30; not {}",
                        "--size 必须是行数和列数，各在 {} 到 {} 之间，例如 30x30；而不是 {}",
                        kMinSide, kMaxSide, quote(text)));
  };
  const std::size_t cross = plain.find('x');
  if (cross == std::string::npos) return {side(plain), side(plain)};
  return {side(plain.substr(0, cross)), side(plain.substr(cross + 1))};
}

// What the options come to.
struct Series {
  const NamedStrategy& strategy;
  Size size;
  std::uint64_t seed;
  std::uint64_t most_steps;
};

Tally play_all(const Series& series, const Options& options) {
  Descriptor trace;
  const std::string action = "write " + options.trace.value_or("");
  if (options.trace) {
    check_target(*options.trace, kTraceFile);
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    trace = Descriptor(checked(open(options.trace->c_str(), flags, 0666), action));
  }
  Tally tally;
  console::Progress progress(options.games.value_or(1), "games");
  map_in_order(
      options.games.value_or(1), options.jobs.value_or(available_cores()),
      [&](std::size_t game) {
        return play(series.size, series.strategy, series.seed + game, series.most_steps,
                    trace ? Moves::keep : Moves::drop);
      },
      [&](const Record& record) {
        if (trace) write_all(trace.get(), trace_of(record) + "\n", action);
        tally.add(record);
        progress.advance();
      });
  return tally;
}

void report(const Series& series, const Tally& tally, double seconds, bool as_json) {
  const std::uint64_t stopped = tally.games - tally.wins - tally.deaths;
  if (as_json) {
    return console::emit(json_text({{"games", tally.games},
                                    {"wins", tally.wins},
                                    {"deaths", tally.deaths},
                                    {"mean_steps", tally.mean_steps()},
                                    {"mean_foods", tally.mean_foods()},
                                    {"min_foods", tally.least_foods},
                                    {"seconds", std::round(seconds * 1000) / 1000},
                                    {"standard_error", tally.standard_error()},
                                    {"stopped", stopped},
                                    {"strategy", series.strategy.name},
                                    {"size", {series.size.rows, series.size.columns}},
                                    {"seed", series.seed}}) +
                         "\n");
  }
  console::say(fmt::format("{} on {} by {}, seed {}", series.strategy.name, series.size.rows,
                           series.size.columns, series.seed),
               console::Tone::strong);
  console::say(fmt::format(
      "games    {}: {} won, {} died{}", tally.games, tally.wins, tally.deaths,
      stopped > 0 ? fmt::format(", {} stopped at {} steps", stopped, series.most_steps) : ""));
  if (tally.games == 1) {
    console::say(fmt::format("steps    {:.0f}\nfoods    {}", tally.steps, tally.foods));
  } else {
    console::say(fmt::format(
        "steps    {:.1f} on average, standard error {:.1f}\n"
        "foods    {:.1f} on average, {} at the least",
        tally.mean_steps(), tally.standard_error(), tally.mean_foods(), tally.least_foods));
  }
  console::say(fmt::format("seconds  {:.2f}", seconds));
}

Status run(const Options& options) {
  const Size size = options.size ? size_named(*options.size) : Size();
  const Series series{strategy_named(options.strategy.value_or("best")), size,
                      options.seed.value_or(short_seed()),
                      options.max_steps.value_or(usual_step_limit(size))};
  if (size.cells() % 2 == 1) {
    console::note(
        fmt::format("note: {} by {} has an odd number of cells, so no cycle passes through them "
                    "all. cycle, fast and best use one that leaves out a corner, swap that corner "
                    "in when food falls there, and still fill the board safely.",
                    size.rows, size.columns));
  }
  if (options.watch) {
    if (options.games.value_or(1) > 1)
      throw InputError(Message{"--watch shows one game; leave out --games",
                               "--watch 只显示一局；请去掉 --games"});
    Screen::require_terminal("watching", "`snakepit solve --trace FILE` writes down the moves");
    tui::watch_autopilot({size, &series.strategy, series.seed, series.most_steps},
                         console::user_reads_chinese());
    if (!options.json && !options.trace) return Status::done;
  }
  const auto start = std::chrono::steady_clock::now();
  const Tally tally = play_all(series, options);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  report(series, tally, taken.count(), options.json);
  return Status::done;
}

}  // namespace solve_command

void add_solve_command(CLI::App& parent) {
  using namespace solve_command;
  Command command(parent, "solve", "Let the autopilot fill the board", kExamples);
  const auto options = std::make_shared<Options>();
  command.option("--strategy NAME", options->strategy, "patrol, cycle, fast or best (the default)");
  command.option("--size RxC", options->size,
                 "Rows and columns, from 2x2 to 100x100; 30x30 if not given");
  command.number("--games N", options->games, 1, kMaxGames,
                 "Play this many, with the seeds from --seed on");
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Decides where food falls; random if not given");
  command.number("--max-steps N", options->max_steps, 1, UINT64_MAX,
                 "Stop each game after this many steps");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Games at once; one a core if not given");
  command.option("--trace FILE", options->trace,
                 "Write each game's foods and moves, as JSON Lines");
  command.flag("--watch", options->watch, "Show it playing, in the terminal");
  command.flag("--json", options->json, "Print JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
