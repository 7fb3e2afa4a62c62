// The resident memory of the real program, its bots not counted.

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "bench.h"

namespace snakepit::bench {
namespace {

constexpr double kLimitMegabytes = 50;

// Fills its log on every move, with text that does not compress well.
constexpr const char* kChatter = R"(
__attribute__((constructor)) void chatter(void) {
  char text[4096];
  srand(time(0) + atoi(getenv("SNAKEPIT_ID") + 7) * 1000);
  for (int at = 0; at < 4096; at++) text[at] = '0' + rand() % 10;
  fwrite(text, 1, 4096, stderr);
}
)";

// 0 once the process has ended.
double megabytes(pid_t pid, std::string_view field) {
  const std::string status = read_small_file(fmt::format("/proc/{}/status", pid));
  const std::size_t at = status.find(field);
  return at == std::string::npos ? 0 : std::stod(status.substr(at + field.size())) / 1024;
}

std::vector<std::string> match_of(const std::string& bot, std::size_t seats,
                                  std::vector<std::string> flags) {
  flags.insert(flags.begin(), {SNAKEPIT_PROGRAM, "match", "--seed", "1"});
  for (const SnakeId id : some_ids(seats)) flags.push_back(bot + "=" + id.text());
  return flags;
}

}  // namespace

double peak_of(const std::vector<std::string>& command) {
  Spawned match(command, own_environment());
  double peak = 0;
  for (double now = megabytes(match.id(), "VmHWM:"); now > 0;
       now = megabytes(match.id(), "VmHWM:")) {
    peak = now;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  match.finish();
  return peak;
}

bool memory() {
  const Scratch scratch;
  const std::string reader = SOURCE_DIR "/bench/bots/reader.c";
  const std::string chatty = scratch.path() / "chatty.c";
  const std::string replay = scratch.path() / "game.pit";
  replace_file(chatty, read_file(reader, kMegabyte) + kChatter);

  const double usual = peak_of(match_of(reader, 10, {"--out", replay}));
  bool reached = goal(usual < kLimitMegabytes,
                      fmt::format("{:.1f} MB at the peak of a match of 10 bots (goal 50)", usual));
  const std::uintmax_t bytes = std::filesystem::file_size(replay);
  reached =
      goal(bytes < 5000, fmt::format("its replay takes {} bytes (goal 5000)", bytes)) && reached;
  const double worst = peak_of(match_of(chatty, 25, {"--out", replay}));
  reached =
      goal(worst < kLimitMegabytes,
           fmt::format("{:.1f} MB with 25 bots that each log 4 KB a move (goal 50)", worst)) &&
      reached;

  // Each game is a line of output, so the pipe keeps it from running far ahead of our count.
  Spawned series(match_of(reader, 10, {"--games", "1100", "--json"}), own_environment());
  std::map<std::ptrdiff_t, double> after{{100, 0}, {1000, 0}};
  for (std::ptrdiff_t games = 0; games < 1000;) {
    const std::string piece = series.read_some();
    if (piece.empty()) throw std::runtime_error("the series ended early");
    games += std::ranges::count(piece, '\n');
    for (auto& [mark, resident] : after) {
      if (games >= mark && resident == 0) resident = megabytes(series.id(), "VmRSS:");
    }
  }
  series.finish();
  return goal(after[1000] < 1.1 * after[100],
              fmt::format("{:.1f} MB after 100 games and {:.1f} MB after 1000, {:.2f} times as "
                          "much (goal 1.1)",
                          after[100], after[1000], after[1000] / after[100])) &&
         reached;
}

}  // namespace snakepit::bench
