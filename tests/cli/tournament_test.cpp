// `tournament`, `compare` and `roster`: the real program.

#include <fmt/format.h>

#include <csignal>
#include <set>

#include "core/text.h"
#include "core/zip.h"
#include "support/programs.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

// It turns after `side` ticks, so each number makes another deterministic bot.
std::string circling(int side) {
  return fmt::format(
      "#include <stdio.h>\n#include <time.h>\nint main() {{ printf(\"%ld\", time(0) / {} % 4); }}",
      side);
}

// CPU times are the only figures that may differ between runs.
nlohmann::json steady_standings(const Finished& finished) {
  nlohmann::json standings = finished.json()["standings"];
  for (nlohmann::json& standing : standings) standing.erase("cpu_ms_a_move");
  return standings;
}

class Tournament : public testing::Test {
 protected:
  Words command(const std::string& out, Words more) const {
    more.insert(more.begin(), {"tournament", "--json", "--out", folder.path() / out});
    return more;
  }

  TempFolder folder;
};

TEST_F(Tournament, TakesACourseSitesZipAndSaysWhatItLeavesOut) {
  std::string zip = write_zip({
      {"hw/2019101401_NAME.c", circling(1)},
      {"hw/2019101402 李四/src/snake.C", circling(2)},
      {"hw/2019101403.zip", write_zip({{"main.c", circling(3)}, {"main.exe", "MZ"}})},
      {"hw/2019101404.c", circling(1)},
      {"hw/2019101404 (1).c", circling(2)},
      {"hw/2019101404 (2).c", "int main() { return x; }"},
      {"hw/2019101405.c", "syntax error"},
      {"hw/2019101406.c.txt", circling(1)},
      {"hw/2019101407.zip", "PK\3\4 and no more"},
      {"hw/template.c", circling(1)},
      {"__MACOSX/hw/._2019101401_NAME.c", "\5"},
      {"../2019101408.c", circling(1)},
  });
  zip = replace_all(zip, "NAME", encoded("张三", "GBK"));
  const std::string roster = folder.write(
      "roster.csv", "学号,姓名,班级\n2019101403,=王五<b>,一班\n2019101405,赵六,二班\n");
  const nlohmann::json result =
      snakepit(command("out", {folder.write("hw.zip", zip), "--games", "3", "--seats", "3", "--set",
                               "ticks=20", "--roster", roster, "--grades", "1=A,rest=B,absent=F"}))
          .json();
  std::map<std::string, std::string> bots;
  for (const nlohmann::json& standing : result["standings"]) {
    bots[standing["id"]] = fmt::format("{}|{}", standing["name"].get<std::string>(),
                                       standing["file"].get<std::string>());
    EXPECT_EQ(standing["games"], 3);
    EXPECT_EQ(standing["grade"], standing["rank"] == 1 ? "A" : "B");
  }
  EXPECT_EQ(bots, (decltype(bots){{"2019101401", "张三|hw/2019101401_张三.c"},
                                  {"2019101402", "李四|hw/2019101402 李四/src/snake.C"},
                                  {"2019101403", "=王五<b>|hw/2019101403.zip/main.c"},
                                  {"2019101404", "|hw/2019101404 (1).c"}}));
  std::map<std::string, std::string> reasons;
  for (const nlohmann::json& left : result["rejected"]) reasons[left["file"]] = left["reason"];
  const std::map<std::string, std::string> expected{
      {"../2019101408.c", "leads out"},
      {"__MACOSX/hw/._2019101401_张三.c", "macOS"},
      {"hw/2019101403.zip/main.exe", "not a source file"},
      {"hw/2019101404 (2).c", "line 1: 'x' undeclared"},
      {"hw/2019101404.c", "has a newer file"},
      {"hw/2019101405.c", "does not compile"},
      {"hw/2019101406.c.txt", "rename it"},
      {"hw/2019101407.zip", "damaged"},
      {"hw/template.c", "ten-digit ID"}};
  EXPECT_EQ(reasons.size(), expected.size());
  for (const auto& [file, reason] : expected) EXPECT_THAT(reasons[file], HasSubstr(reason)) << file;

  const fs::path out = folder.path() / "out";
  EXPECT_EQ(result["games"], 4);
  EXPECT_THAT(contents(out / "standings.csv"),
              AllOf(HasSubstr("\"'=王五<b>\",\"一班\""),
                    HasSubstr("\"2019101405\t\",\"赵六\",\"二班\",\"F\"")));
  EXPECT_THAT(
      contents(out / "report.html"),
      AllOf(HasSubstr("=王五&lt;b&gt;"), HasSubstr("href=\"games/4.pit\""), HasSubstr("<svg")));
  EXPECT_EQ(
      snakepit({"roster", "check", out / "standings.xlsx", "--json"}).json()["students"].size(),
      5U);
  EXPECT_EQ(snakepit({"replay", out / "games/4.pit", "--verify"}).status, 0);
  EXPECT_EQ(snakepit(command("again", {out / "sources.zip", "--games", "1", "--set", "ticks=1"}))
                .json()["standings"]
                .size(),
            4U);
}

TEST_F(Tournament, ShowsWhoGetsWhichFileAndLetsTheTeacherChangeIt) {
  const std::string zip =
      folder.write("hw.zip", write_zip({{"2023201111_x/2023201111.c", "broken"},
                                        {"2023201111_x/demo.c", circling(1)},
                                        {"2023201148_x/2023201111.c", circling(2)},
                                        {"2023201185_x/2023201185.c", circling(3)}}));
  const nlohmann::json preview = snakepit(command("out", {zip, "--preview"})).json();
  EXPECT_FALSE(exists(folder.path() / "out"));
  ASSERT_EQ(preview["bots"].size(), 2U);
  EXPECT_EQ(preview["bots"][0]["id"], "2023201148");
  EXPECT_THAT(preview["doubts"].dump(),
              AllOf(HasSubstr("no bot plays"), HasSubstr("after a classmate")));
  EXPECT_THAT(preview["rejected"].dump(), HasSubstr("does not take the place of"));

  const Finished played =
      snakepit(command("out", {zip, "--games", "1", "--assign", "2023201111_x/demo.c=2023201111",
                               "--assign", "2023201185_x/2023201185.c=none"}));
  std::set<std::string> files;
  const nlohmann::json standings = played.json()["standings"];
  for (const nlohmann::json& line : standings) files.insert(line["file"]);
  EXPECT_THAT(files, testing::ElementsAre("2023201111_x/demo.c", "2023201148_x/2023201111.c"));
  EXPECT_THAT(played.err, HasSubstr("doubt: 2023201148: "));
}

TEST_F(Tournament, DoubtsAClassOfBotsForAnotherRuleset) {
  const std::string bot = contents(project_file("examples/forager.c"));
  const std::string zip =
      folder.write("hw.zip", write_zip({{"2023201111.c", bot}, {"2023201148.c", bot}}));
  EXPECT_THAT(
      snakepit(command("out", {zip, "--preview", "--rules", "zone"})).json()["doubts"][0].dump(),
      HasSubstr("2 of the 2 bots look written for another ruleset"));
}

TEST_F(Tournament, GivesHouseBotsNoStudentsGrade) {
  const nlohmann::json standings =
      snakepit(command("out", {folder.write("2023201111.c", circling(1)),
                               folder.write("2023201148.c", "int main() {}"), "@greedy", "--games",
                               "6", "--seed", "1", "--set", "ticks=40", "--set", "food_count=600",
                               "--grades", "1=A,rest=B"}))
          .json()["standings"];
  std::string grades;
  for (const nlohmann::json& line : standings)
    grades +=
        fmt::format("{}={} ", line["name"] == "@greedy" ? "house" : line["id"].get<std::string>(),
                    line["grade"].get<std::string>());
  EXPECT_EQ(grades, "house= 2023201111=A 2023201148=B ");
}

TEST_F(Tournament, FollowsNoLinkInAFolderAndPassesOverItsOwnResults) {
  folder.make_folder("class");
  folder.write("class/2019101401.c", circling(1));
  folder.write("class/" + encoded("2019101402_郑伟.c", "GBK"), circling(2));
  fs::create_symlink(folder.write("secret.c", circling(3)), folder.path() / "class/2019101403.c");
  fs::create_directory_symlink(folder.path(), folder.path() / "class/loop");
  const Words words{"tournament", ".", "@greedy", "--games", "2", "--json"};
  const nlohmann::json first = snakepit(words, {.folder = folder.path() / "class"}).json();
  const Finished finished = snakepit(words, {.folder = folder.path() / "class"});
  EXPECT_EQ(finished.json(), first);
  EXPECT_EQ(finished.json()["standings"].size(), 3U);
  EXPECT_THAT(finished.out, HasSubstr("\"name\":\"郑伟\""));
  EXPECT_THAT(finished.err,
              AllOf(HasSubstr("2019101403.c: it is a link"), HasSubstr("loop: it is a link")));
}

TEST_F(Tournament, EndsAlikeAfterAKillAndWithAnyJobs) {
  const Words bots{folder.write("2019101401.c", circling(2)),
                   folder.write("2019101402.c", circling(3)),
                   "@random",
                   "@cautious",
                   "@random",
                   "--games",
                   "24",
                   "--seats",
                   "4",
                   "--set",
                   "ticks=40"};
  Words killed = command("killed", bots);
  killed.insert(killed.begin(), SNAKEPIT_PROGRAM);
  const fs::path journal = folder.path() / "killed/journal.jsonl";
  {
    Running running(killed, {.environment = {{"SNAKEPIT_CACHE", TEST_CACHE}}});
    ASSERT_TRUE(
        eventually([&] { return exists(journal) && split_lines(contents(journal)).size() > 3; }));
    kill(running.id(), SIGKILL);
    running.finish();
  }
  // Wherever the kill came, this is the worst that it could leave.
  const std::string text = contents(journal);
  const std::string_view fourth = split_lines(text).at(3);
  fs::resize_file(journal, static_cast<std::size_t>(fourth.data() - text.data()) + 20);
  const Finished resumed = snakepit(command("killed", bots));
  EXPECT_THAT(resumed.err, HasSubstr("2 of 30 games were played before"));

  Words unbroken = bots;
  unbroken.insert(unbroken.end(), {"--jobs", "1", "--seed", resumed.json()["seed"].dump()});
  EXPECT_EQ(steady_standings(resumed), steady_standings(snakepit(command("unbroken", unbroken))));

  unbroken.back() += "1";
  const Finished other = snakepit(command("killed", unbroken));
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("left as it is"));
}

TEST_F(Tournament, GoesOnFromAJournalOfVersionOne) {
  folder.make_folder("old");
  folder.write("old/journal.jsonl", contents(project_file("tests/data/journal-v1.jsonl")));
  const Finished resumed = snakepit(command("old", {"@random", "@cautious", "@greedy", "--games",
                                                    "4", "--seats", "2", "--set", "ticks=30"}));
  EXPECT_THAT(resumed.err, HasSubstr("3 of 6 games were played before"));
  EXPECT_EQ(resumed.json()["seed"], 7);
  EXPECT_EQ(resumed.json()["games"], 6);
}

const Words kSettling{"@random", "@random",  "@random",  "@cautious",  "@greedy",
                      "@greedy", "--seats",  "2",        "--games",    "30",
                      "--set",   "ticks=30", "--grades", "1=A,rest=B", "--settle"};

TEST_F(Tournament, SettlesAlikeWithAnyJobsAndFromAJournalOfVersionTwo) {
  Words words = kSettling;
  words.insert(words.end(), {"--seed", "7", "--jobs", "1"});
  const nlohmann::json standings = steady_standings(snakepit(command("one", words)));
  EXPECT_EQ(standings[0]["games"], 30);
  EXPECT_EQ(standings[0]["settled"], false);
  EXPECT_LT(standings[5]["games"], 30);
  EXPECT_EQ(standings[5]["settled"], true);
  EXPECT_THAT(contents(folder.path() / "one/standings.csv"), HasSubstr("on a boundary"));

  folder.make_folder("old");
  folder.write("old/journal.jsonl", contents(project_file("tests/data/journal-v2.jsonl")));
  words.back() = "3";
  const Finished resumed = snakepit(command("old", words));
  EXPECT_THAT(resumed.err, HasSubstr("50 games were played before"));
  EXPECT_EQ(steady_standings(resumed), standings);
}

TEST_F(Tournament, EstimatesAndWritesNothing) {
  Words words = kSettling;
  words.emplace_back("--estimate");
  const nlohmann::json estimate = snakepit(command("out", words)).json();
  EXPECT_LE(estimate["low"], estimate["seconds"]);
  EXPECT_LE(estimate["seconds"], estimate["high"]);
  EXPECT_GT(estimate["games"], 45);
  EXPECT_LT(estimate["games"], 90);
  EXPECT_FALSE(fs::exists(folder.path() / "out"));
}

TEST_F(Tournament, RefusesBadInput) {
  // The ZIP says 2 GB, in its directory and in the entry's own header.
  const std::string honest = write_zip({{"2019101401.c", std::string(0x12345, ' ')}});
  const std::string swelling =
      replace_all(honest, std::string_view("\x45\x23\x01\x00", 4), "\xff\xff\xff\x7f");
  const std::vector<std::pair<Words, std::string>> cases{
      {{folder.write("big.zip", swelling)},
       "big.zip: unpacked, this would pass the limit of 512 MB"},
      {{folder.write("cut.zip", honest.substr(0, honest.size() / 2))},
       "cut.zip: this ZIP is damaged"},
      {{folder.write("rar.zip", "Rar!")}, "not a ZIP file"},
      {{"@greedy", "missing.c"}, "missing.c: No such file"},
      {{"@greedy"}, "needs two bots"},
      {{"@greedy", "@random", "--settle"}, "--settle: to settle grades it needs their table"},
      {{"@greedy=2019101404", "@random=2019101404"}, "another bot has the ID"},
      {{"@greedy", "@random", "--seats", "26"}, "--seats"},
      {{"@greedy", "@random", "--grades", "10%=A"}, "--grades"},
      {{"@greedy", "@random", "--grades", "1600=A,rest=B"}, "not a rating"},
      {{"@greedy", "@random", "--assign", "a.c"}, "FILE=ID"},
      {{"@greedy", "@random", "--roster", folder.write("r.csv", "id\n2.0191E+09")}, "r.csv: row 2"},
  };
  for (const auto& [words, message] : cases) {
    const Finished refused = snakepit(command("out", words));
    EXPECT_EQ(refused.status, 2) << message;
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
  EXPECT_FALSE(exists(folder.path() / "out"));
}

TEST(Compare, TellsBetterWorseAndSame) {
  const TempFolder folder;
  const std::string bot = folder.write("2019101404.c", circling(1));
  const Words rest{"--field", "@random", "@cautious", "--set", "ticks=30", "--seed", "5"};
  const auto compare = [&](Words words) {
    words.insert(words.begin(), "compare");
    words.insert(words.end(), rest.begin(), rest.end());
    return snakepit(words);
  };
  const nlohmann::json better =
      compare({"@greedy", bot, "--json", "--out", folder.path() / "wide"}).json();
  EXPECT_EQ(better["verdict"], "better");
  EXPECT_EQ(better["games"], 16);
  EXPECT_GT(better["low"], 0);
  const nlohmann::json& widest = better["widest"].at(0);
  EXPECT_EQ(snakepit({"replay", widest["new_replay"], "--json"}).json()["snakes"][0]["score"],
            widest["new_score"]);
  const nlohmann::json worse = compare({bot, "@greedy", "--json", "--jobs", "1"}).json();
  EXPECT_EQ(worse["verdict"], "worse");
  EXPECT_EQ(worse["difference"], -better["difference"].get<double>());
  EXPECT_THAT(compare({bot, bot, "--max-games", "20"}).out, HasSubstr("The two are the same"));
}

TEST(RosterCheck, HasStatusTwoForAProblemAndStillLists) {
  const TempFolder folder;
  const Finished checked =
      snakepit({"roster", "check", folder.write("r.csv", "学号,姓名\n2019101404,甲\n2.0191E+09,乙"),
                "--json"});
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(
      checked.out,
      testing::StartsWith(
          R"({"students":[{"id":"2019101404","name":"甲","class":""}],"problems":[{"row":3,)"));
  EXPECT_THAT(checked.err, HasSubstr("r.csv: row 3: "));
}

}  // namespace
}  // namespace snakepit
