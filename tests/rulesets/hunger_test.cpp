// The whole program, linked with a game that nothing in src/ knows.

#include "support/programs.h"
#include "support/terminal.h"

namespace snakepit {
namespace {

const std::string kWithHunger = SNAKEPIT_PROGRAM "_with_hunger";

Finished with_hunger(const TempFolder& folder, Words words) {
  words.insert(words.begin(), kWithHunger);
  return run(words, {.folder = folder.path()});
}

TEST(ThirdGame, IsWonBySurvivalAndReplays) {
  const TempFolder folder;
  const nlohmann::json result =
      with_hunger(folder, {"match", "@runner", "@pacer", "--rules", "hunger", "--seed", "1",
                           "--json", "--out", "a.pit"})
          .json();
  const nlohmann::json& runner = result["snakes"][0];
  EXPECT_EQ(result["winner_seats"], nlohmann::json::array({1}));
  EXPECT_GT(runner["score"], result["snakes"][1]["score"]);
  EXPECT_EQ(runner["death"]["cause"], "wall");
  EXPECT_EQ(result["ticks"], 13);  // from column 5 of 18
  EXPECT_EQ(result["position"]["snakes"][1]["health"], 17);
  EXPECT_EQ(with_hunger(folder, {"replay", "a.pit", "--verify"}).status, 0);
  EXPECT_EQ(with_hunger(folder, {"replay", "a.pit", "--json"}).json(), result);

  folder.write("at.json",
               with_hunger(folder, {"replay", "a.pit", "--position", "--tick", "6"}).out);
  EXPECT_EQ(with_hunger(folder, {"match", "@runner", "@pacer", "--from", "at.json", "--json"})
                .json()["position"],
            result["position"]);
}

TEST(ThirdGame, HasItsOwnBoardCausesAnswersAndHouseBots) {
  const TempFolder folder;
  EXPECT_THAT(with_hunger(folder, {"match", "@runner", "@runner", "--rules", "hunger", "--set",
                                   "half_columns=25", "--set", "health=4"})
                  .out,
              HasSubstr("and died (starved). No move was safe."));
  EXPECT_THAT(with_hunger(folder, {"match", "@greedy", "--rules", "hunger"}).err,
              HasSubstr("the house bots are @runner, @pacer"));
  folder.write("digit.c", "#include <stdio.h>\nint main() { puts(\"2\"); }");
  EXPECT_THAT(with_hunger(folder, {"match", "digit.c", "@pacer", "--rules", "hunger"}).out,
              HasSubstr("in place of left, up, right or down"));
}

TEST(ThirdGame, IsRatedBySurvivalAlsoFromItsJournal) {
  const TempFolder folder;
  const Words words{"tournament", "@runner", "@pacer", "--rules", "hunger", "--games",
                    "6",          "--seed",  "1",      "--out",   "t",      "--json"};
  const nlohmann::json standings = with_hunger(folder, words).json()["standings"];
  EXPECT_EQ(standings[0]["wins"], 6);
  EXPECT_GT(standings[0]["rating"], standings[1]["rating"]);
  EXPECT_LT(standings[0]["mean_score"], standings[1]["mean_score"]);
  EXPECT_EQ(standings[1]["deaths"]["wall"], 6);
  EXPECT_EQ(with_hunger(folder, words).json()["standings"], standings);
}

TEST(ThirdGame, IsComparedBySurvivalThoughTheOtherScoresMore) {
  const nlohmann::json verdict =
      with_hunger(TempFolder(), {"compare", "@pacer", "@runner", "--field", "@runner=2019101404",
                                 "--rules", "hunger", "--seed", "1", "--json"})
          .json();
  EXPECT_EQ(verdict["verdict"], "better");
  EXPECT_EQ(verdict["new_mean"], 100);
  EXPECT_EQ(verdict["old_mean"], 50);  // two runners reach their walls together
}

TEST(ThirdGame, IsDrawnInTheTerminal) {
  const Terminal terminal(100, 30,
                          "'" + kWithHunger + "' match @pacer @pacer --rules hunger --watch");
  EXPECT_TRUE(terminal.shows("+" + std::string(36, '-') + "+"));
  EXPECT_TRUE(terminal.shows("|~ ~ ~ ~ "));
  EXPECT_TRUE(terminal.shows("len Heal"));
}

}  // namespace
}  // namespace snakepit
