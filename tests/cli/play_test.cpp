// `play` and `map`: the real program, with and without a terminal.

#include "arcade/saves/records.h"
#include "support/maps.h"
#include "support/terminal.h"

namespace snakepit::solo {
namespace {

class Play : public testing::Test {
 protected:
  std::string command(const std::string& words,
                      const std::string& environment = "LANG=C.UTF-8") const {
    return fmt::format("env -u LC_ALL -u LANGUAGE -u LC_MESSAGES XDG_DATA_HOME='{}' {} {} {}",
                       home.path().string(), environment, kProgram, words);
  }
  // Everything lies in a row before the snake, which ends at a wall.
  std::string corridor(const std::string& commands) const {
    return home.write("corridor.map", small_map(kSmallSnake + "b 1 2 6\n" + commands));
  }

  TempFolder home;
};

TEST_F(Play, ByKeysGivesJson) {
  const nlohmann::json end = snakepit({"play", "--map", corridor("i 2 2 2 +\ni 3 2 3 x"), "--keys",
                                       "..D.......", "--json"})
                                 .json();
  EXPECT_EQ(fmt::format("{} {} {} {} {}", end["steps"].dump(), end["alive"].dump(),
                        end["hearts"].dump(), end["body"].dump(), end["cause"].dump()),
            R"(5 false 3 [[2,5],[2,4],[2,3]] "wall")");
  const std::string keys =
      keys_to_eat(Game::word_snake(classic_board(), 7, Spelling::backwards), "god");
  EXPECT_EQ(
      snakepit({"play", "word", "--seed", "7", "--keys", keys, "--json"}).json()["words"].dump(),
      R"(["dog"])");
  EXPECT_THAT(snakepit({"play", "--keys", "wx"}).err, HasSubstr("character 2"));
  const Finished blind = snakepit({"play"});
  EXPECT_EQ(blind.status, 2);
  EXPECT_THAT(blind.err, HasSubstr("needs a terminal"));
}

TEST_F(Play, MapCheckDrawsAndReports) {
  const nlohmann::json map =
      snakepit({"map", "check", project_file("tests/data/map-v1.map"), "--json"}).json();
  EXPECT_EQ(map.dump(),
            R"({"columns":5,"entities":[{"body":[[2,3],[2,4]],"heading":"up"}],"errors":[],)"
            R"("items":[[1,3,1],[2,1,2],[2,2,3]],"notes":[],"portals":[[0,2,1,4]],"rows":3,)"
            R"("snake":{"body":[[1,1],[1,0]],"heading":"right","hearts":4}})");
  const Finished bad = snakepit({"map", "check", corridor("b 9 0 0\n\x1b[2J")});
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.out, HasSubstr("|o @         X   |"));
  EXPECT_THAT(bad.err, AllOf(HasSubstr("corridor.map:12:3: error: "),
                             HasSubstr("corridor.map:13:1: error: "), Not(HasSubstr("\x1b"))));
}

TEST_F(Play, AnInstalledCopyUsesTheUsersFolderUnderEitherName) {
  const std::string copy = home.make_folder("bin") + "/MySnakeGame";
  std::filesystem::copy_file(SNAKEPIT_PROGRAM, copy);
  const auto play = [&] {
    return run({copy, "sandbox", "--keys", ".", "--json"},
               {.environment = {{"XDG_DATA_HOME", home.path()}}});
  };
  EXPECT_THAT(play().err, HasSubstr(home.path() / "snakepit/maps/sand_box.map"));
  home.write("snakepit/maps/sand_box.map", small_map(kSmallSnake));
  EXPECT_EQ(play().json()["body"].dump(), "[[2,2],[2,1]]");
}

TEST_F(Play, GoesThroughTheMenuAndEachMode) {
  const Terminal terminal(80, 24, command("play"));
  ASSERT_TRUE(terminal.shows("oooooooo@<"));
  EXPECT_TRUE(terminal.press({"Up", "Up", "k", "Enter"}).shows("How to play"));
  EXPECT_TRUE(terminal.press({"q", "1"}).shows("Score 0   Hearts 3   Level 1   Best 0   Classic"));
  EXPECT_TRUE(terminal.press({"Space"}).shows("Paused"));
  EXPECT_TRUE(terminal.press({"q"}).shows("Quit this game?"));
  EXPECT_TRUE(terminal.press({"n"}).shows("Paused"));
  EXPECT_TRUE(terminal.press({"q", "y", "7", "Enter"}).shows("Spelling: forwards"));
  EXPECT_TRUE(terminal.press({"q", "2", "p"}).shows("eat c, a, t for cat"));
  EXPECT_TRUE(terminal.press({"q", "y", "3", "p"}).shows("sand_box.map"));
  EXPECT_TRUE(terminal.press({"q", "y", "4", "s", "s"}).shows("Cross the lanes."));
  EXPECT_TRUE(terminal.press({"Enter", "p"}).shows("rush_hour.map"));
  EXPECT_TRUE(terminal.press({"q", "y", "A"}).shows("best: free opening"));
  EXPECT_TRUE(terminal.press({"q", "9"}).shows("status 0\nrestored"));
}

TEST_F(Play, CountsDownAndKeepsScoresForEachSpeed) {
  const std::string map = corridor("i 1 2 2 #");
  const Terminal terminal(80, 24, command("play --seed 1 --map " + map));
  EXPECT_TRUE(terminal.press({"p"}).shows("Paused"));
  EXPECT_TRUE(terminal.press({"q", "y", "7", "3"}).shows("Speed: fast"));
  EXPECT_TRUE(terminal.press({"q", "3", "p"}).shows("corridor.map (fast)"));
  EXPECT_TRUE(terminal.press({"p"}).shows("Get ready: "));
  EXPECT_TRUE(terminal.shows("A new record!"));
  const saves::Records records = saves::RecordFile(home.path() / "snakepit").records();
  EXPECT_EQ(records.speed, Speed::fast);
  EXPECT_EQ(records.best("fast/map:" + map), 1);
  EXPECT_EQ(records.best("map:" + map), 0);
  EXPECT_TRUE(terminal.press({"Enter", "6"}).shows("corridor.map (fast)"));
  EXPECT_TRUE(terminal.press({"q", "5", "1", "5x8", "Enter", "t", "p"}).shows("the map (fast)"));
}

TEST_F(Play, HandsOverToTheAutopilotWhichSetsNoRecord) {
  const Terminal terminal(80, 24, command("play --seed 1 --map " + corridor("i 1 1 1 #")));
  EXPECT_TRUE(terminal.press({"Tab"}).shows("Autopilot, so no high score"));
  EXPECT_TRUE(eventually([&] { return terminal.screen().find("Score 0") == std::string::npos; }));
  EXPECT_TRUE(terminal.press({"Tab", "p"}).shows("Tab autopilot"));
  EXPECT_TRUE(terminal.press({"q", "y"}).shows("The autopilot steered"));
  EXPECT_THAT(saves::RecordFile(home.path() / "snakepit").records().tables, IsEmpty());
  EXPECT_TRUE(terminal.press({"Enter", "2", "Tab"}).shows("The autopilot cannot spell."));
}

TEST_F(Play, SpellsAWordInChinese) {
  const Terminal terminal(80, 24, command("play word --seed 7 --stepwise", "LANG=zh_CN.UTF-8"));
  ASSERT_TRUE(terminal.shows("得分 0   生命 3   等级 1"));
  Game game = Game::word_snake(classic_board(), 7, Spelling::backwards);
  const std::string first = keys_to_eat(game, "ta");
  press(game, first);
  EXPECT_TRUE(terminal.press({"-l", first}).shows("C:cat"));
  EXPECT_TRUE(terminal.press({"-l", keys_to_eat(game, "c")}).shows("cat  n. 猫"));
  EXPECT_TRUE(terminal.shows("得分 3"));
  EXPECT_TRUE(terminal.press({"q", "y"}).shows("你拼出了"));
  EXPECT_TRUE(terminal.shows("cat  n. 猫"));
}

TEST_F(Play, TakesTwoQuickTurnsKeepsTheScoreAndRereadsTheMap) {
  // Only up and then at once left leads past the food into the barriers.
  const std::string map = corridor("i 1 1 1 #\nb 1 0 1\nb 3 1 0\nb 3 1 7");
  const Terminal terminal(80, 24, command("play --map " + map, "NO_COLOR=1"));
  terminal.press({"p"});
  ASSERT_TRUE(terminal.shows("Paused"));
  EXPECT_THAT(terminal.tmux({"capture-pane", "-p", "-e"}),
              Not(testing::ContainsRegex("\\[3[0-8]")));
  EXPECT_TRUE(terminal.press({"Up", "h"}).shows("Game over"));
  EXPECT_TRUE(terminal.shows("A barrier took your last heart."));
  EXPECT_TRUE(terminal.shows("A new record!"));
  EXPECT_EQ(saves::RecordFile(home.path() / "snakepit").records().best("map:" + map), 1);
  corridor("e 0 0 0 1");
  EXPECT_TRUE(terminal.press({"r"}).shows("corridor.map:12:3: the chain breaks"));
  EXPECT_TRUE(terminal.press({"Enter"}).shows("High scores"));
}

TEST_F(Play, ScrollsAndSurvivesResizingControlZAndControlC) {
  Map map = Map::blank({200, 200});
  map.snake = {{{{100, 100}, '@'}}, Heading::right};
  map[{99, 160}].glyph = U'远';
  const std::string words = "play --stepwise --map " + home.write("big.map", map_text(map));
  const Terminal terminal(80, 24,
                          "set -m; " + command(words) +
                              "; stty -g | grep -qxF \"$before\" && echo suspended; read line; fg");
  ASSERT_TRUE(terminal.shows("+^^^^"));
  EXPECT_THAT(terminal.screen(), Not(HasSubstr("远")));
  EXPECT_TRUE(terminal.press({"-l", std::string(55, 'd')}).shows("远"));
  terminal.tmux({"resize-window", "-x", "3", "-y", "2"});
  terminal.tmux({"resize-window", "-x", "24", "-y", "12"});
  EXPECT_TRUE(terminal.shows("#0 +3 L1"));
  terminal.tmux({"resize-window", "-x", "100", "-y", "30"});
  EXPECT_TRUE(terminal.shows("Score 0   Hearts 3"));
  EXPECT_TRUE(terminal.press({"C-z"}).shows("suspended"));
  EXPECT_TRUE(terminal.press({"Enter"}).shows("Score 0   Hearts 3"));
  EXPECT_TRUE(terminal.press({"C-c"}).shows("restored"));
}

TEST_F(Play, EditsTriesAndSavesAMap) {
  const Terminal terminal(80, 24, command("play"));
  ASSERT_TRUE(terminal.shows("Map editor"));
  EXPECT_TRUE(terminal.press({"5", "1", "5x8", "Enter"}).shows("2,4  Hearts 3"));
  EXPECT_TRUE(terminal.press({"Space"}).shows("The snake is here."));
  terminal.press({"-l",
                  "ddg墙\r psp"     // walls at 2 6 and 3 6
                  "spaadpu"         // and a stroke from 4 6 to 4 4, undone
                  "d u"             // and a wall at 4 6, undone
                  "2a wwwwb"        // portals between 4 5 and 0 5
                  "5aaaaa "         // a heart at 0 0
                  "8s d s"          // an entity from 1 0 to 1 1, heading down
                  "7ssdd aa d+"});  // the snake from 3 3 to 3 1, heading right
  ASSERT_TRUE(terminal.shows("3,1  Hearts 4"));
  EXPECT_TRUE(terminal.press({"t"}).shows("You hit a wall. Score 0."));
  EXPECT_TRUE(terminal.press({"q"}).shows("lose your changes?"));
  EXPECT_TRUE(terminal.press({"n", "v", "试验", "Enter"}).shows("Saved "));
  const Map map = valid_map(contents(home.path() / "snakepit/maps/试验.map"));
  EXPECT_EQ(picture_of(map.size, sights_of(map)),
            "+----------------+\n"
            "|+         O     |\n"
            "|% %     #       |\n"
            "|            墙  |\n"
            "|  o o @     墙  |\n"
            "|          O     |\n"
            "+----------------+");
  EXPECT_THAT(map.portals, ElementsAre(Portal{{4, 5}, {0, 5}}, Portal{{0, 5}, {4, 5}}));
  EXPECT_TRUE(terminal.press({"q", "4"}).shows("7 试验"));
}

}  // namespace
}  // namespace snakepit::solo
