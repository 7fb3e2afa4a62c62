// `tune`: the real program.

#include "support/programs.h"

namespace snakepit {
namespace {

TEST(Tune, WritesTheBetterValueAndNamesAWrongMark) {
  const TempFolder folder;
  std::string source = contents(project_file("examples/forager.c"));
  source.insert(source.rfind("  printf("),
                "  int hungry = 0; // tune 0..1\n  if (!hungry) answer = (heading + 1) % 4;\n");
  const std::string bot = folder.write("2019101404.c", source);
  const std::string out = folder.path() / "tuned.c";
  const nlohmann::json tuned = snakepit({"tune", bot, "--field", "@random", "--set", "ticks=12",
                                         "--seed", "1", "--out", out, "--json"})
                                   .json();
  EXPECT_EQ(tuned["verdict"], "better");
  EXPECT_THAT(contents(out), HasSubstr("int hungry = 1; // tune 0..1"));

  const std::string wrong = folder.write("wrong.c", "\nint main() { return 0; } // tune 7");
  for (const auto& [words, message] : std::vector<std::pair<Words, std::string>>{
           {{"tune", wrong}, "wrong.c: Line 2: "},
           {{"tune", "@greedy"}, "only a .c or .cpp file"},
           {{"tune", bot, "--out", bot}, "the bot itself"}}) {
    const Finished refused = snakepit(words);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace snakepit
