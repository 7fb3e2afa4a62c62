// `final`: the real program.

#include "support/programs.h"

namespace snakepit {
namespace {

class FinalCommand : public testing::Test {
 protected:
  Finished play(Words more) const {
    for (int bot = 0; bot < 8; ++bot)
      more.insert(more.begin(), fmt::format("@{}=201910140{}", bot < 4 ? "greedy" : "random", bot));
    more.insert(more.begin(), "final");
    more.insert(more.end(), {"--set", "ticks=25", "--out", out});
    return snakepit(more);
  }

  TempFolder folder;
  std::filesystem::path out = folder.path() / "out";
  std::string stages = project_file("tests/data/stages-v1.toml");
};

TEST_F(FinalCommand, PlaysAStagesFileAndGoesOnFromItsFolder) {
  const nlohmann::json result = play({"--stages", stages, "--json"}).json();
  ASSERT_EQ(result["stages"].size(), 2);
  EXPECT_EQ(result["stages"][0]["name"], "Groups");
  EXPECT_EQ(result["stages"][0]["groups"].size(), 2);
  const nlohmann::json& last = result["stages"][1]["groups"][0]["standings"];
  ASSERT_EQ(last.size(), 4);
  EXPECT_EQ(last[0]["rank"], 1);
  EXPECT_EQ(last[0]["points"], 4);
  EXPECT_EQ(result["podium"][0], last[0]["id"]);
  EXPECT_THAT(contents(out / "prizes.csv"), HasSubstr(last[0]["id"].get<std::string>()));

  const auto written = last_write_time(out / "games/1-1-1.pit");
  remove(out / "games/2-1-1.pit");
  EXPECT_EQ(play({"--stages", stages, "--json", "--jobs", "1"}).json(), result);
  EXPECT_EQ(last_write_time(out / "games/1-1-1.pit"), written);
  const Finished other = play({"--knockout"});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("holds a final of other bots, rules, stages or seed"));
}

TEST_F(FinalCommand, TakesUpAFolderOfVersion1) {
  create_directories(out);
  copy_file(std::filesystem::path(project_file("tests/data/draw-v1.json")), out / "draw.json");
  EXPECT_EQ(play({"--stages", stages, "--json"}).json()["seed"], 7);
}

TEST_F(FinalCommand, SeedsAKnockoutFromATournamentsStandings) {
  const std::filesystem::path ranking = folder.path() / "ranking";
  const nlohmann::json standings =
      snakepit({"tournament", "@random=2019101404", "@greedy=2019101402", "@cautious=2019101407",
                "--games", "4", "--set", "ticks=25", "--out", ranking, "--json"})
          .json()["standings"];
  const std::string bot = folder.write("2019101409.c", "int main() { return 1; }");
  const nlohmann::json result =
      play({bot, "--knockout", "--seeding", ranking / "standings.csv", "--json"}).json();
  const nlohmann::json& byes = result["stages"][0]["byes"];
  ASSERT_EQ(byes.size(), 7);
  for (std::size_t seed = 0; seed < 3; ++seed) EXPECT_EQ(byes[seed], standings[seed]["id"]);
  EXPECT_EQ(result["podium"].size(), 3);
}

}  // namespace
}  // namespace snakepit
