// Battlesnake's files, and other languages, through the real program.
#include "support/programs.h"

namespace snakepit {
namespace {

class BattlesnakeFiles : public testing::Test {
 protected:
  TempFolder folder;
};

TEST_F(BattlesnakeFiles, AGameIsWrittenInTheOfficialFormatAndReadBack) {
  const std::string file = folder.path() / "game.jsonl";
  const nlohmann::json played =
      snakepit({"match", project_file("examples/battlesnake.py"),
                project_file("examples/battlesnake.cpp"), "--rules", "battlesnake", "--set",
                "mode=royale", "--seed", "2", "--out", file, "--json"})
          .json();
  EXPECT_THAT(
      contents(file),
      testing::ContainsRegex(R"(\{"winnerId":"[0-9]*","winnerName":.*"isDraw":(true|false)\})"));
  const nlohmann::json read = snakepit({"replay", file, "--json"}).json();
  EXPECT_GT(played["ticks"], 20);
  EXPECT_EQ(read["ticks"], played["ticks"]);
  for (const std::size_t seat : {0U, 1U}) {
    EXPECT_EQ(played["snakes"][seat]["fault"], nullptr);
    EXPECT_EQ(read["snakes"][seat]["death"], played["snakes"][seat]["death"]);
  }
  const std::string broken = folder.write(
      "broken.jsonl", contents(file).insert(contents(file).find("\"turn\":3") + 7, "1"));
  EXPECT_THAT(snakepit({"replay", broken, "--result"}).err, HasSubstr("broken.jsonl: line 5"));
}

TEST_F(BattlesnakeFiles, ALoggedRequestIsPlayedOnUnderItsOwnIds) {
  const auto request =
      nlohmann::json::parse(contents(project_file("tests/data/battlesnake-requests.json")))["move"];
  const std::string file = folder.write("move.json", encoded(request.dump(2), "UTF-16"));
  const nlohmann::json result =
      snakepit({"match", "@champion", "@greedy", "--from", file, "--ticks", "2", "--json"}).json();
  EXPECT_EQ(result["position"]["tick"], 5);
  EXPECT_EQ(result["snakes"][1]["id"], request["board"]["snakes"][1]["id"]);
}

TEST_F(BattlesnakeFiles, AReplayOfVersionOneVerifies) {
  EXPECT_EQ(
      snakepit({"replay", project_file("tests/data/replay-v1-battlesnake.pit"), "--verify"}).status,
      0);
}

TEST_F(BattlesnakeFiles, ALanguageFromAFilePlaysAnyRuleset) {
  const std::string bot = folder.write("2019101404.pl",
                                       "# snakepit: persistent\n$| = 1; $n = 0; while (<STDIN>) { "
                                       "print $n++ % 4, \"\\n\" }");
  const Words words{"match", bot, "--ticks", "9", "--json"};
  const nlohmann::json result =
      snakepit(
          words,
          {.environment = {{"SNAKEPIT_TOOLCHAINS", project_file("tests/data/toolchains-v1.toml")}}})
          .json();
  EXPECT_EQ(result["snakes"][0]["fault"], nullptr);
  EXPECT_EQ(result["snakes"][0]["runner"], "persistent");
  EXPECT_EQ(snakepit(words).status, 2);
}

}  // namespace
}  // namespace snakepit
