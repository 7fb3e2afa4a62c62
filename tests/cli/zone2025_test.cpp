// Bots in `zone2025`: the real program, compiler and sandbox.

#include "support/terminal.h"

namespace snakepit {
namespace {

class Zone2025Match : public testing::Test {
 protected:
  static std::string example(const std::string& name) {
    return project_file("examples/" + name) + "=2019101404";
  }
  static Finished play(Words more) {
    more.insert(more.begin(), {"match", "--rules", "zone2025", "--seed", "3", "--json"});
    return snakepit(more);
  }

  TempFolder folder;
  std::string replay = folder.path() / "game.pit";
};

TEST_F(Zone2025Match, ABotHasNoFilesAndMustEndWellUnderBothRunners) {
  const std::string bot = folder.write("2019101404.c", R"(#include <stdio.h>
int main() {
  int left;
  scanf("%d", &left);
  if (fopen("notes", "w")) return 9;
  printf(left == 256 ? "thinking\r\nnote\r\n" : "2\n");
  return left == 254 ? 256 + 3 : 0;
})");
  for (const char* runner : {"fresh", "rewind"}) {
    const nlohmann::json fault =
        play({bot, "--runner", runner, "--out", replay}).json()["snakes"][0]["fault"];
    EXPECT_EQ(fault["tick"], 3);
    EXPECT_THAT(fault.dump(), HasSubstr("ended with status 3"));
  }
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "1", "--input", "0"}).out,
              testing::EndsWith("\n101 3 2 36 27\nnote\n"));
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "2", "--input", "0"}).out,
              testing::EndsWith("\n101 3 2 36 27\n"));
  EXPECT_THAT(snakepit({"check", bot, "--rules", "zone2025"}).out,
              AllOf(HasSubstr("\"thinking\", so the snake goes straight on"),
                    HasSubstr("main must return 0")));
}

TEST_F(Zone2025Match, TheExamplesPlayWellAndOnFromAPosition) {
  for (const char* name : {"simple2025.c", "starter2025.cpp"}) {
    const Finished whole = play({example(name), "@cautious", "--out", replay});
    EXPECT_THAT(whole.err, Not(HasSubstr("warning")));
    EXPECT_EQ(whole.json()["snakes"][0]["fault"], nullptr);
    EXPECT_GT(whole.json()["snakes"][0]["score"], 40) << name;
    const std::string middle =
        folder.write("middle.json", snakepit({"replay", replay, "--tick", "60", "--position"}).out);
    EXPECT_EQ(play({example(name), "@cautious", "--from", middle}).json()["position"],
              whole.json()["position"]);
  }
}

TEST_F(Zone2025Match, ABotOfAnotherGameIsToldWhatItReadsDifferently) {
  const auto notes = [](const std::string& bot) { return play({bot, "--ticks", "1"}).err; };
  EXPECT_THAT(notes(example("starter.cpp")),
              HasSubstr("looks written for the ruleset zone, but is entered in zone2025, whose "
                        "input is different: it expects a list with seven numbers"));
  for (const char* name : {"demo.c", "forager.c"}) {
    EXPECT_THAT(notes(example(name)),
                AllOf(HasSubstr("for the ruleset classic"), HasSubstr("it expects a grid")));
  }
  // It has classic's words and none of this game's, and it is sound, though it plays badly.
  EXPECT_THAT(notes(folder.write("2019101404.c", R"(#include <stdio.h>
int seen[30][40], best = -10000, left, count, y, x;
int main() {
  scanf("%d %d %d %d", &left, &count, &y, &x);
  printf("%d\n", y < 15 ? 1 : 3);
})")),
              Not(HasSubstr("warning")));
}

TEST_F(Zone2025Match, AReplayOfVersionOneVerifiesAndIsDrawn) {
  const std::string sample = project_file("tests/data/replay-v1-zone2025.pit");
  EXPECT_EQ(snakepit({"replay", sample, "--verify"}).status, 0);
  const Terminal terminal(120, 40,
                          "LC_ALL=C.UTF-8 " + kProgram + " replay '" + sample + "' --tick 125");
  for (const char* part : {"zone2025  seed", "# # # : ", "&", "%"})
    EXPECT_TRUE(terminal.shows(part));
}

}  // namespace
}  // namespace snakepit
