// C++ bots and their memory in `zone`: the real program, compiler and sandbox.

#include "core/text.h"
#include "support/terminal.h"
#include "toolchain/usual_headers.h"

namespace snakepit {
namespace {

// As the course's bots are written. It goes round a square by a count that it keeps in its memory,
// and it reads six numbers on a snake's line.
constexpr const char* kCourseLikeBot = R"(// 我的蛇
#include <bits/stdc++.h>
using namespace std;
static map<string, int> seen{{"moves", 0}};
int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  const auto start = chrono::steady_clock::now();
  int left, count, n, id, length, score, dir, shield_cd, shield_time, moves = 0;
  cin >> left >> count;
  for (count *= 4; count--;) cin >> n;
  for (cin >> count; count--;) {
    cin >> id >> length >> score >> dir >> shield_cd >> shield_time;
    while (length--) cin >> n >> n;
  }
  for (cin >> count, count *= 3; count--;) cin >> n;
  for (cin >> count, count = 4 * count + 14; count--;) cin >> n;
  if (left < 256) cin >> moves;
  if (!cin || moves != 256 - left || seen["moves"]++) return 1;
  while (left == 255 && chrono::steady_clock::now() - start < 950ms) n++;
  cout << moves / 2 % 4 << endl << moves + 1 << '\0' << "\xff\n";
})";

class ZoneMatch : public testing::Test {
 protected:
  nlohmann::json match(const std::string& bot, Words more) const {
    more.insert(more.begin(), {"match", "--rules", "zone", bot, "@greedy", "--seed", "3", "--json",
                               "--out", replay});
    return snakepit(more).json();
  }

  TempFolder folder;
  std::string replay = folder.path() / "game.pit";
};

TEST_F(ZoneMatch, ACourseBotKeepsItsMemoryUnderBothRunners) {
  const std::string bot =
      folder.write("2019101404.cpp", encoded(replace_all(kCourseLikeBot, "\n", "\r\n"), "GBK"));
  const nlohmann::json fresh = match(bot, {"--ticks", "12", "--runner", "fresh"});
  const nlohmann::json rewound = match(bot, {"--ticks", "12"});
  EXPECT_EQ(rewound["snakes"][0]["fault"], nullptr);
  EXPECT_EQ(rewound["snakes"][0]["runner"], "rewind");
  EXPECT_EQ(rewound["position"], fresh["position"]);
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "0", "--input", "0"}).out,
              AllOf(HasSubstr(" 0 10\n"), testing::EndsWith("\n100 3 2 36 27\n")));
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "7", "--input", "0"}).out,
              testing::EndsWith(std::string("27\n7\0\xff\n", 7)));

  const std::string middle =
      folder.write("middle.json", snakepit({"replay", replay, "--tick", "7", "--position"}).out);
  EXPECT_EQ(match(bot, {"--from", middle, "--ticks", "5"})["position"], rewound["position"]);
  EXPECT_EQ(snakepit({"replay", replay, "--verify"}).status, 0);
  EXPECT_EQ(match(bot, {"--ticks", "1", "--set", "fit_input=false"})["snakes"][0]["moves"], 1);
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "0", "--input", "0"}).out,
              HasSubstr(" 0 10 0\n"));
  EXPECT_THAT(snakepit({"match", bot, "@greedy", "--from", middle, "--rules", "classic"}).err,
              HasSubstr("for --rules zone"));
}

TEST_F(ZoneMatch, MemoryIsReplacedAndCutAtFourKilobytes) {
  const std::string bot = folder.write("2019101404.c", R"(#include <stdio.h>
int main() {
  int left;
  scanf("%d", &left);
  printf(left == 254 ? "2 memory" : "2\r\n");
  for (int count = left == 256 ? 100000 : 0; count > 0; count--) putchar('m');
})");
  EXPECT_EQ(match(bot, {})["snakes"][0]["fault"]["tick"], 3);
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "1", "--input", "0"}).out,
              testing::EndsWith("27\n" + std::string(4096, 'm')));
  EXPECT_THAT(snakepit({"replay", replay, "--log", "0"}).out,
              HasSubstr("100000 bytes was cut off at 4096"));
  EXPECT_THAT(snakepit({"replay", replay, "--tick", "2", "--input", "0"}).out,
              testing::EndsWith("27\n"));
}

TEST_F(ZoneMatch, TheStarterAndTheHouseBotsOutliveTheShrinking) {
  const std::string starter = project_file("examples/starter.cpp") + "=2019101404";
  const nlohmann::json standings =
      snakepit({"tournament", "--rules", "zone", starter, "@cautious", "@greedy", "@hunter",
                "@champion", "--games", "2", "--seed", "1", "--json", "--out",
                folder.path() / "out"})
          .json()["standings"];
  for (const nlohmann::json& standing : standings) {
    EXPECT_EQ(standing["faults"].get<int>() + standing["deaths"]["zone"].get<int>() +
                  standing["deaths"]["chest"].get<int>(),
              0);
    EXPECT_GT(standing["mean_score"], standing["file"] == "@cautious" ? 5 : 40) << standing["file"];
  }
  EXPECT_EQ(snakepit({"compare", "--rules", "zone", starter, "@random", "--set", "ticks=60",
                      "--field", "@random", "--json"})
                .json()["verdict"],
            "better");
  EXPECT_THAT(snakepit({"match", starter, "--ticks", "1"}).err,
              HasSubstr("looks written for the ruleset zone, but is entered in classic"));
}

TEST_F(ZoneMatch, AReplayOfVersionOneVerifiesAndIsDrawn) {
  const std::string sample = project_file("tests/data/replay-v1-zone.pit");
  EXPECT_EQ(snakepit({"replay", sample, "--verify"}).status, 0);
  const Terminal terminal(120, 40,
                          "LC_ALL=C.UTF-8 " + kProgram + " replay '" + sample + "' --tick 121");
  for (const char* part : {"zone  seed 1", "# # # : ", "&", "%", "!"})
    EXPECT_TRUE(terminal.shows(part));
}

TEST(ZoneCompiling, SaysWhenTheCompilerIsTooOld) {
  const TempFolder folder;
  const std::string bot =
      folder.write("2019101404.cpp", "#include <print>\nint main() { std::println(\"2\"); }");
  const Finished finished = snakepit({"match", "--rules", "zone", bot, "--ticks", "1", "--json"});
  if (run({"g++", "-std=c++23", "-E", bot}).status == 0) {
    EXPECT_EQ(finished.json()["snakes"][0]["fault"], nullptr);
  } else {
    EXPECT_THAT(finished.err, AllOf(HasSubstr("older than the course's 14"),
                                    HasSubstr("SNAKEPIT_CXX"), Not(HasSubstr("Paste"))));
  }
}

TEST(ZoneCompiling, PrecompilesOnlyHeadersThatComeFirst) {
  EXPECT_EQ(usual_headers_of("/* a */ // b\n# include<map> // c\n#include <bits/stdc++.h>\nint x;"),
            "#include <bits/stdc++.h>\n");
  EXPECT_EQ(usual_headers_of("#include <vector>\n#include <iostream>\n#include <random>"),
            "#include <iostream>\n#include <vector>\n");
  for (const char* source :
       {"#define NDEBUG\n#include <iostream>", "#pragma GCC optimize(3)\n#include <iostream>",
        "// \\\n#include <iostream>", "/*\n#include <iostream>\n*/", "#include <cstdio>", "/*"}) {
    EXPECT_EQ(usual_headers_of(source), "") << source;
  }
}

}  // namespace
}  // namespace snakepit
