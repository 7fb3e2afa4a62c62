// The terminal game: its share of a core, and how its costs grow.

#include "arcade/solo/game.h"

#include <fmt/core.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>

#include <csignal>

#include "arcade/solo/map_file.h"
#include "bench.h"
#include "sandbox/scratch.h"

namespace snakepit::bench {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::seconds;

// The snake runs along row 0 for ever, and the rest of it starts coiled in the rows below.
solo::Map running_map(int side, int length) {
  solo::Map map = solo::Map::blank({side, side});
  for (int index = 0; index < length; ++index) {
    const int row = index == 0 ? 0 : 1 + (index - 1) / side;
    const int along = index == 0 ? 0 : (index - 1) % side;
    map.snake.body.push_back({{row, row % 2 == 1 || row == 0 ? along : side - 1 - along}});
  }
  return map;
}

// Sweeps the board row by row, upward, so that a snake of any length never meets itself.
Workload stepping(int side, int length) {
  const auto game = std::make_shared<solo::Game>(running_map(side, length), 1);
  return [game, side] {
    constexpr std::size_t kSteps = 100'000;
    for (std::size_t step = 0; step < kSteps; ++step) {
      game->step((game->steps() + 1) % side == 0 ? Heading::up : Heading::right);
      if (game->fate()) throw std::runtime_error("the benchmark's snake died");
    }
    return kSteps;
  };
}

// With a tenth of the cells under the snake, so that the commands grow with the grid.
std::string loading_text(int side) {
  return solo::map_text(running_map(side, side * side / 10));
}

bool scaling(const Scratch& scratch) {
  std::map<std::string, Workload> workloads{{"small", stepping(30, 10)},
                                            {"large", stepping(1000, 10)},
                                            {"long", stepping(1000, 100'000)}};
  std::map<int, double> megabytes;
  for (const int side : {10, 500, 1000}) {
    const std::string text = loading_text(side);
    const std::string path = scratch.path() / "sized.map";
    replace_file(path, text);
    megabytes[side] =
        peak_of({"sh", "-c", R"(exec "$0" map check "$1" >/dev/null)", SNAKEPIT_PROGRAM, path});
    if (side > 10)
      workloads[std::to_string(side)] = [text] { return solo::load_map(text).map.tiles.size(); };
  }
  std::map<std::string, double> rate = rates(workloads);
  const double step = std::max(rate["small"] / rate["large"], rate["small"] / rate["long"]);
  const double time = rate["500"] / rate["1000"];
  const double memory = (megabytes[1000] - megabytes[10]) / (megabytes[500] - megabytes[10]) / 4;
  const bool is_flat = goal(
      step <= 2,
      fmt::format("a step: {:.0f} ns on 30 by 30, {:.0f} on 1000 by 1000, {:.0f} there at length "
                  "100,000; {:.2f} times (goal 2)",
                  1e9 / rate["small"], 1e9 / rate["large"], 1e9 / rate["long"], step));
  return goal(time <= 1.5 && memory <= 1.5,
              fmt::format(
                  "1000 by 1000 loads in {:.0f} ms and {:.0f} MB; for each cell that is {:.2f} and "
                  "{:.2f} times 500 by 500 (goal 1.5)",
                  1e9 / rate["1000"], megabytes[1000], time, memory)) &&
         is_flat;
}

// The game in a pseudo-terminal of 80 by 24.
class PlayedGame {
 public:
  PlayedGame(const Scratch& scratch, const std::string& map) {
    winsize size{24, 80, 0, 0};
    int terminal = -1;
    pid_ = checked(forkpty(&terminal, nullptr, nullptr, &size), "open a terminal");
    if (pid_ == 0) {
      setenv("TERM", "xterm-256color", 1);
      setenv("XDG_DATA_HOME", scratch.path().c_str(), 1);
      execl(SNAKEPIT_PROGRAM, "snakepit", "play", "--seed", "1", "--map", map.c_str(), nullptr);
      _exit(1);
    }
    terminal_ = Descriptor(terminal);
  }
  PlayedGame(const PlayedGame&) = delete;
  PlayedGame& operator=(const PlayedGame&) = delete;
  ~PlayedGame() {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }

  void press(std::string_view keys) const { write_all(terminal_.get(), keys, "press a key"); }

  // The percentage of a core that it takes meanwhile.
  double watch(seconds time) {
    const auto cpu = [&] {
      return std::stod(read_small_file(fmt::format("/proc/{}/schedstat", pid_)));
    };
    const double before = cpu();
    drawn_bytes_ = 0;
    for (const auto end = Clock::now() + time; Clock::now() < end;) {
      pollfd output{terminal_.get(), POLLIN, 0};
      std::array<char, 4096> bytes{};
      if (poll(&output, 1, 50) > 0)
        drawn_bytes_ += checked(read(output.fd, bytes.data(), bytes.size()), "watch the game");
    }
    return (cpu() - before) / 1e7 / static_cast<double>(time.count());
  }
  bool has_drawn() const { return drawn_bytes_ > 0; }

 private:
  pid_t pid_;
  Descriptor terminal_;
  ssize_t drawn_bytes_ = 0;
};

// At top speed, on a map that scrolls and has scenery, so that each step redraws the screen.
bool cpu_share(const Scratch& scratch) {
  solo::Map map = running_map(1000, 2);
  Random random(1);
  for (solo::Tile& tile : map.tiles) tile.glyph = random.below(10) == 0 ? '.' : ' ';
  for (int column = 1; column <= 25; ++column) map.items.push_back({{0, column}});
  const std::string path = scratch.path() / "scenery.map";
  replace_file(path, solo::map_text(map));

  PlayedGame game(scratch, path);
  game.watch(seconds(7));
  const double playing = game.watch(seconds(10));
  if (!game.has_drawn()) throw std::runtime_error("the benchmark's game has ended");
  game.press("p");
  game.watch(seconds(1));
  const double paused = game.watch(seconds(3));
  return goal(playing < 1 && paused == 0,
              fmt::format("{:.2f}% of a core while playing, and {}% paused (goals 1 and 0)",
                          playing, paused));
}

}  // namespace

bool game() {
  const Scratch scratch;
  const bool is_light = cpu_share(scratch);
  return scaling(scratch) && is_light;
}

}  // namespace snakepit::bench
