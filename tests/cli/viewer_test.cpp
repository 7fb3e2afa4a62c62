// The real program in a real terminal.

#include "support/terminal.h"

namespace snakepit {
namespace {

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
