#include <nlohmann/json.hpp>

#include "core/text.h"
#include "support/programs.h"

namespace snakepit {
namespace {

const std::string kBeginners = SOURCE_DIR "/tests/data/beginners/";

// "bug scanf 3", for each finding that has a line.
std::vector<std::string> placed_findings(const std::string& path, bool compiles = true) {
  const Finished ran = snakepit({"check", path, "--set", "ticks=3", "--json"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  const auto json = ran.json();
  EXPECT_EQ(json["compiles"], compiles);
  std::vector<std::string> found;
  for (const auto& each : json["findings"]) {
    if (!each["line"].is_null())
      found.push_back(fmt::format("{} {} {}", each["severity"].get<std::string>(),
                                  each["kind"].get<std::string>(), each["line"].get<int>()));
  }
  return found;
}

TEST(CheckCommand, NamesEachBeginnersMistake) {
  using Lines = std::vector<std::string>;
  for (const auto& [name, expected] :
       std::map<std::string, Lines>{{"assignment-in-test.c", {"bug assignment 8"}},
                                    {"left-in-freopen.c", {"bug freopen 4"}},
                                    {"missing-return.c", {"bug missing-return 5"}},
                                    {"name-from-math-h.c", {}},
                                    {"past-the-end.c", {"bug out-of-bounds 8"}},
                                    {"uninitialised.c", {"bug never-set 6"}},
                                    {"windows-i64.c", {}},
                                    {"windows-numbers.c", {"advice clock 7", "advice rand-max 9"}}})
    EXPECT_EQ(placed_findings(kBeginners + name), expected) << name;
  EXPECT_EQ(placed_findings(kBeginners + "no-semicolon.c", false), Lines{"bug compile 3"});
}

TEST(CheckCommand, LinksAnEarlyDeathOnTheWallToItsGame) {
  const TempFolder folder;
  const std::string bot = folder.write("2019101404.c", "int main() { puts(\"1\"); }");
  const auto found = snakepit({"check", bot, "--set", "ticks=45", "--json"}).json()["findings"];
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0]["kind"], "wall");
  const auto death = snakepit({"match", bot, "@cautious", "@greedy", "@hunter", "--set", "ticks=45",
                               "--seed", found[0]["seed"].dump(), "--json"})
                         .json()["snakes"][0]["death"];
  EXPECT_EQ(death["cause"], "wall");
  EXPECT_EQ(death["tick"], found[0]["tick"]);
}

TEST(CheckCommand, ReadsAFileFromWindowsAndShowsHowToSeeTheTick) {
  const TempFolder folder;
  const std::string code = "// 蛇\n" + read_file(kBeginners + "past-the-end.c", kMegabyte);
  const std::string path =
      folder.write("2023201111.c", encoded(replace_all(code, "\n", "\r\n"), "GBK"));
  EXPECT_THAT(snakepit({"check", path, "--set", "ticks=3", "--seed", "7"}).out,
              AllOf(HasSubstr("2023201111.c:9: bug: The index \"c + 1\" is 40 here, but map[r] has "
                              "only 0 to 39.\n    9 |"),
                    HasSubstr("on tick 1 of: snakepit match " + path +
                              "=2023201111 @cautious @greedy @hunter --set ticks=3 --seed 7")));
  EXPECT_EQ(snakepit({"check", folder.path() / "missing.c"}).status, 2);
}

}  // namespace
}  // namespace snakepit
