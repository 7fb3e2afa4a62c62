// The real program in a real terminal.

#include <fmt/core.h>

#include "support/programs.h"

namespace snakepit {
namespace {

class Terminal {
 public:
  Terminal(int columns, int rows, const std::string& command) {
    const std::string script = fmt::format(
        "trap : INT; before=$(stty -g); {}; echo \"status $?\"; [ \"$before\" = \"$(stty -g)\" ] "
        "&& echo restored; sleep 60",
        command);
    tmux({"new-session", "-d", "-x", std::to_string(columns), "-y", std::to_string(rows), "sh",
          "-c", script});
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { tmux({"kill-server"}); }

  std::string tmux(Words arguments) const {
    arguments.insert(arguments.begin(),
                     {"tmux", "-u", "-f", "/dev/null", "-S", folder_.path() / "socket"});
    return run(arguments).out;
  }

  const Terminal& press(Words keys) const {
    keys.insert(keys.begin(), "send-keys");
    tmux(keys);
    return *this;
  }

  testing::AssertionResult shows(const std::string& text) const {
    std::string screen;
    const bool seen = eventually([&] {
      screen = tmux({"capture-pane", "-p"});
      return screen.find(text) != std::string::npos;
    });
    return seen ? testing::AssertionSuccess()
                : testing::AssertionFailure() << "no \"" << text << "\" in\n"
                                              << screen;
  }

 private:
  TempFolder folder_;
};

const std::string kProgram = "'" SNAKEPIT_PROGRAM "'";
const std::string kReplay = kProgram + " replay '" + project_file("tests/data/replay-v1.pit") + "'";

TEST(Viewer, StepsBothWaysAndShowsLogsAndDeaths) {
  const Terminal terminal(130, 45, kReplay + " --tick 5");
  ASSERT_TRUE(terminal.shows("tick 5  paused"));
  EXPECT_TRUE(terminal.shows("I see "));
  EXPECT_TRUE(terminal.shows("2019101404 answered "));
  EXPECT_TRUE(terminal.press({"Right", "Right"}).shows("tick 7  paused"));
  EXPECT_TRUE(terminal.press({"Left"}).shows("tick 6  paused"));
  EXPECT_TRUE(terminal.press({"Down"}).shows("2019101405 answered "));
  EXPECT_TRUE(terminal.press({"Home"}).shows("tick 0  paused"));
  EXPECT_TRUE(terminal.press({"d"}).shows("output fault"));
  EXPECT_TRUE(terminal.press({"End"}).shows("the end"));
  EXPECT_TRUE(terminal.press({"q"}).shows("status 0\nrestored"));
}

TEST(Viewer, WatchesAMatchPausesAndThenGivesItsResult) {
  const Terminal terminal(80, 24, kProgram + " match @greedy @hunter --seed 1 --watch");
  ASSERT_TRUE(terminal.shows("10 ticks/s"));
  EXPECT_TRUE(terminal.shows("▀"));
  EXPECT_TRUE(terminal.press({"Space", "g", "l"}).shows("tick 1  paused"));
  EXPECT_TRUE(terminal.press({"+", "Space"}).shows("20 ticks/s"));
  EXPECT_TRUE(terminal.press({"q"}).shows("seed 1, 240 ticks"));
  EXPECT_TRUE(terminal.shows("status 0\nrestored"));
}

TEST(Viewer, WorksWithoutColourAtAnySizeAndSurvivesControlC) {
  const Terminal terminal(80, 24, "NO_COLOR=1 " + kReplay + " --tick 0");
  ASSERT_TRUE(terminal.shows("aaaaaaaaaaa"));
  terminal.tmux({"resize-window", "-x", "5", "-y", "3"});
  terminal.tmux({"resize-window", "-x", "130", "-y", "45"});
  EXPECT_TRUE(terminal.shows("a a a a a a"));
  EXPECT_TRUE(terminal.press({"C-c"}).shows("restored"));
}

}  // namespace
}  // namespace snakepit
