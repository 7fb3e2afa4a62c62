#include "core/text.h"
#include "support/programs.h"

namespace snakepit {
namespace {

using nlohmann::json;

class MatchCommand : public testing::Test {
 protected:
  Finished command(const Words& arguments) const {
    return snakepit(arguments, {.folder = folder.path()});
  }

  json match(Words arguments) const {
    arguments.insert(arguments.begin(), {"match", "--json"});
    return command(arguments).json();
  }

  // A C bot with this body of main.
  std::string bot(const std::string& name, const std::string& body) const {
    folder.write(name, "#include <stdio.h>\n#include <time.h>\nint main() {" + body + "}");
    return name;
  }

  const TempFolder folder;
  const std::string forager = project_file("examples/forager.c");
  const std::string demo = project_file("examples/demo.c");
  const std::string rand = project_file("examples/rand.c");
};

TEST_F(MatchCommand, PrintsTheResultInArgumentOrder) {
  const json result =
      match({bot("2019101404 (1).c", R"(puts("1");)"), "@greedy=2012202634", "--seed", "7"});
  EXPECT_EQ(result["rules"], "classic");
  EXPECT_EQ(result["seed"], 7);
  EXPECT_EQ(result["ticks"], 240);
  EXPECT_EQ(result["winners"], json::array({"2012202634"}));
  EXPECT_EQ(result["winner_seats"], json::array({1}));
  const json& first = result["snakes"][0];
  EXPECT_EQ(first["id"], "2019101404");
  EXPECT_EQ(first["rank"], 2);
  EXPECT_EQ(first["alive"], false);
  EXPECT_EQ(first["death"]["cause"], "wall");
  EXPECT_EQ(first["moves"], first["death"]["tick"]);
  EXPECT_GE(first["length"], 12);
  EXPECT_GT(first["cpu_ms"], 0);
  EXPECT_EQ(first["fault"], nullptr);
}

TEST_F(MatchCommand, DrawsASeedUnlessTheEnvironmentHasOne) {
  const auto play = [](const std::string& usual, Words words = {}) {
    words.insert(words.begin(), {"match", "@greedy", "--ticks", "1", "--json"});
    return snakepit(words, {.environment = {{"SNAKEPIT_DEFAULT_SEED", usual}}});
  };
  const auto drawn = [&] { return play("").json()["seed"]; };
  const json first = drawn();
  EXPECT_TRUE(drawn() != first || drawn() != first);
  EXPECT_EQ(play("42").json()["seed"], 42);
  EXPECT_EQ(play("42", {"--seed", "7"}).json()["seed"], 7);
  for (const char* wrong : {"4x", "-1", "1000000", "99999999999999999999"})
    EXPECT_THAT(play(wrong).err, HasSubstr("SNAKEPIT_DEFAULT_SEED must be a whole number"));
}

TEST_F(MatchCommand, TellsAPersonWhyASnakeDied) {
  const Finished played = command({"match", bot("up.c", R"(puts("1");)"),
                                   bot("chatty.c", R"(puts("\033[2J x=3\n2");)"), "--seed", "7"});
  EXPECT_THAT(played.out, AllOf(HasSubstr("went up into the wall. Left and right were free."),
                                HasSubstr(R"(Tick 1: output fault: printed "\x1b[2J x=3\n2")"),
                                HasSubstr("print debugging to stderr"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(played.err, HasSubstr("up.c=2099800001 chatty.c=2099800002"));
}

TEST_F(MatchCommand, AFaultCostsThatBotAlone) {
  const json result =
      match({bot("loop.c", "for (;;);"), bot("silent.c", ""), bot("early.c", "*(int*)0 = 1;"),
             bot("late.c", R"(puts("1"); fflush(stdout); *(int*)0 = 1;)"),
             bot("status.c", R"(puts("3"); return 9;)"), "--ticks", "2", "--seed", "1"});
  std::vector<json> kinds;
  for (const json& snake : result["snakes"])
    kinds.push_back(snake["fault"].is_null() ? json() : snake["fault"]["kind"]);
  EXPECT_THAT(kinds, ElementsAre("timeout", "output", "crash", nullptr, nullptr));
  EXPECT_EQ(result["snakes"][0]["death"]["cause"], "fault");
  EXPECT_EQ(result["snakes"][0]["fault"]["tick"], 1);
  EXPECT_EQ(result["snakes"][3]["moves"], 2);
}

TEST_F(MatchCommand, BothRunnersPlayTheSameGame) {
  const auto play = [&](const char* runner) {
    return match({forager, demo, rand, "@hunter", "--seed", "3", "--runner", runner})["position"];
  };
  EXPECT_EQ(play("rewind"), play("fresh"));
}

TEST_F(MatchCommand, SaysWhenABotFallsBack) {
  const Finished played =
      command({"match", bot("pid.c", R"(printf("%d", getpid() % 4);)"), "--json"});
  EXPECT_THAT(played.err, HasSubstr("pid.c fell back to the slower fresh runner"));
  EXPECT_EQ(played.json()["snakes"][0]["runner"], "fresh");
}

TEST_F(MatchCommand, PlaysTheSameGamesOnAnyNumberOfCores) {
  const json games = match({"@greedy", "@random", "--seed", "5", "--games", "6", "--jobs", "3",
                            "--ticks", "50", "--out", "g.pit"});
  ASSERT_EQ(games.size(), 6U);
  EXPECT_EQ(games, match({"@greedy", "@random", "--seed", "5", "--games", "6", "--jobs", "1",
                          "--ticks", "50"}));
  EXPECT_EQ(games[4], match({"@greedy", "@random", "--seed", "9", "--ticks", "50"}));
  EXPECT_EQ(games[4], command({"replay", "g-9.pit", "--json"}).json());
  EXPECT_THAT(command({"match", "@greedy", "@random", "--seed", "5", "--games", "3"}).out,
              HasSubstr("     3       1.00"));
}

TEST_F(MatchCommand, EndsWithTheFocusSnake) {
  const json result = match({bot("up.c", R"(puts("1");)") + "=2019101404", "@greedy=2019101404",
                             "--focus", "2019101404"});
  EXPECT_EQ(result["ticks"], result["snakes"][0]["death"]["tick"]);
}

TEST_F(MatchCommand, PlaysOnExactlyFromItsOwnPosition) {
  const auto play = [&](Words flags) {
    flags.insert(flags.end(), {demo, "@random", "@hunter"});
    return match(flags)["position"];
  };
  folder.write(
      "half.json",
      encoded("\uFEFF" + play({"--seed", "4", "--set", "refill_every=3", "--ticks", "70"}).dump(),
              "UTF-16LE"));
  EXPECT_EQ(play({"--from", "half.json"}), play({"--seed", "4", "--set", "refill_every=3"}));
  EXPECT_EQ(play({"--from", "half.json", "--ticks", "5"})["tick"], 75);
}

TEST_F(MatchCommand, TakesRulesFromAFileAndThenFromFlags) {
  folder.write("course.toml",
               command({"rules", "--set", "ticks=9", "--set", "start_length=3"}).out);
  const json result = match(
      {"--rules", "course.toml", "--set", "food_count=0", "@cautious", "--set", "start_length=5"});
  EXPECT_EQ(result["ticks"], 9);
  EXPECT_EQ(result["snakes"][0]["length"], 5);
}

TEST_F(MatchCommand, GivesHintsInChineseToo) {
  const Finished failed = snakepit({"match", folder.write("张三.c", "#include <graphics.h>")},
                                   {.environment = {{"LANGUAGE", "zh_CN"}}});
  EXPECT_THAT(failed.err, AllOf(HasSubstr("张三.c:1:10"), HasSubstr("hint: Line 1: This header"),
                                HasSubstr("提示：")));
}

TEST_F(MatchCommand, RefusesBadInputWithStatusTwo) {
  folder.write("one.json",
               R"({"tick": 240, "snakes": [{"id": "2019101404", "body": [[1,1]], "heading": 0}]})");
  const std::vector<std::pair<Words, std::string>> cases{
      {{}, "BOT is required"},
      {{"missing.c"}, "missing.c: cannot read it"},
      {{bot("bad.c", "oops")}, "bad.c:3:"},
      {{"@nobody"}, "@random, @cautious, @greedy, @hunter"},
      {{"@greedy=12"}, "ten digits"},
      {Words(26, "@greedy"), "1 to 25 snakes, not 26"},
      {{"@greedy", "--seed", "-1"}, "--seed must be a whole number"},
      {{"@greedy", "--games", "0"}, "--games must be"},
      {{"@greedy", "--set", "food.shield=-1"}, "food.shield must be"},
      {{"@greedy", "--set", "ticks"}, "KEY=VALUE"},
      {{"@greedy", "--rules", "chess"}, "no ruleset"},
      {{"@greedy", "--runner", "fast"}, "rewind, fresh or persistent"},
      {{"@greedy", "--focus", "2019101404"}, "no bot in this match"},
      {{"@greedy", "@greedy", "--from", "one.json"}, "one.json: the position has 1 snakes"},
      {{"@greedy", "--from", "one.json"}, "add --ticks"},
      {{"@greedy", "--out", "nowhere/a.pit"}, "is missing"},
      {{"@greedy", "--out", "bad.c"}, "will not be overwritten"},
      {{"@greedy", "--watch"}, "needs a terminal"},
      {{"@greedy", "--watch", "--games", "2"}, "do not go together"},
      {{"@greedy", "--colour"}, "match --help"},
  };
  for (auto [arguments, expected] : cases) {
    arguments.insert(arguments.begin(), {"match", "--json"});
    const Finished refused = command(arguments);
    EXPECT_EQ(refused.status, 2) << expected;
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr(expected));
  }
}

TEST_F(MatchCommand, EveryCommandsHelpHasExamples) {
  for (const char* name : {"match", "replay", "rules", "doctor"}) {
    const Finished help = command({name, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr(std::string("Examples:\n  snakepit ") + name));
  }
}

TEST_F(MatchCommand, TheExamplesKeepTheirPromises) {
  for (const json& game : match({demo + "=2020200001", "--games", "10", "--seed", "1"}))
    EXPECT_EQ(game["snakes"][0]["alive"], true);
  int wins = 0;
  int shields_raised = 0;
  for (const json& game : match({forager, demo, demo, demo, demo, demo, demo, rand, "--games", "20",
                                 "--seed", "1", "--out", "g.pit"})) {
    wins += game["snakes"][0]["rank"] == 1 ? 1 : 0;
    shields_raised += static_cast<int>(
        command({"replay", "g-" + game["seed"].dump() + ".pit", "--log", "0", "--json"})
            .json()
            .size());
  }
  EXPECT_GE(wins, 18);
  EXPECT_GT(shields_raised, 0);
}

class ReplayCommand : public MatchCommand {
 protected:
  const json result = match(
      {bot("echo.c",
           R"(for (int c; (c = getchar()) != EOF;) putc(c, stderr); printf("%d", time(0) % 2 ? 1 : 0);)"),
       "@greedy", "--seed", "2", "--ticks", "60", "--out", "game.pit"});
};

TEST_F(ReplayCommand, PrintsEveryFrame) {
  const std::string text = command({"replay", "game.pit", "--frames"}).out;
  std::vector<json> frames;
  for (const std::string_view line : split_lines(text)) frames.push_back(json::parse(line));
  ASSERT_EQ(frames.size(), 61U);
  EXPECT_TRUE(frames[0]["moves"][0].is_number());
  EXPECT_NE(frames[0]["moves"][0], frames[1]["moves"][0]);  // time() has moved on
  EXPECT_EQ(frames[59]["moves"][0], nullptr);
  EXPECT_EQ(frames[60], (json{{"position", result["position"]}}));
  EXPECT_EQ(frames[9]["position"],
            command({"replay", "game.pit", "--tick", "9", "--position"}).json());
  EXPECT_EQ(json(frames), command({"replay", "game.pit", "--frames", "--json"}).json());
}

TEST_F(ReplayCommand, GivesTheExactBytesThatABotRead) {
  const json echoed = command({"replay", "game.pit", "--tick", "5", "--log", "0", "--json"}).json();
  EXPECT_EQ(
      echoed,
      json::array({{{"tick", 6},
                    {"log", command({"replay", "game.pit", "--tick", "5", "--input", "0"}).out}}}));
}

TEST_F(ReplayCommand, Verifies) {
  EXPECT_EQ(command({"replay", "game.pit", "--verify"}).status, 0);
  const Finished forged =
      command({"replay", project_file("tests/data/replay-forged.pit"), "--verify"});
  EXPECT_EQ(forged.status, 1);
  EXPECT_THAT(forged.err, HasSubstr("does not verify"));
}

TEST_F(ReplayCommand, RefusesBadInputWithStatusTwo) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"replay", "echo.c"}, "echo.c: this is not a snakepit replay"},
      {{"replay", "game.pit"}, "needs a terminal"},
      {{"replay", "game.pit", "--tick", "61", "--position"},
       "game.pit: this match has ticks 0 to 60"},
      {{"replay", "game.pit", "--tick", "1", "--input", "2"}, "no seat 2"},
      {{"replay", "game.pit", "--tick", "59", "--input", "0"}, "was dead"},
      {{"replay", "game.pit", "--input", "0"}, "needs --tick"},
      {{"replay", "game.pit", "--frames", "--verify"}, "do not go together"},
  };
  for (const auto& [arguments, expected] : cases) {
    const Finished refused = command(arguments);
    EXPECT_EQ(refused.status, 2) << expected;
    EXPECT_THAT(refused.err, HasSubstr(expected));
  }
}

}  // namespace
}  // namespace snakepit
