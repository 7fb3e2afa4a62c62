// `solve`: the real program, with and without a terminal.

#include <deque>

#include "core/files.h"
#include "core/text.h"
#include "support/terminal.h"

namespace snakepit {
namespace {

// The rules again, from the manual and with none of the program's code. Returns the last length, or
// 0 for a death.
std::size_t length_after(const nlohmann::json& trace) {
  using Place = std::array<int, 2>;
  const Place size = trace["size"];
  const std::vector<Place> foods = trace["foods"];
  std::deque<Place> body = trace["body"];
  for (const char move : trace["moves"].get<std::string>()) {
    const Place next{body[0][0] + (move == 'D') - (move == 'U'),
                     body[0][1] + (move == 'R') - (move == 'L')};
    if (next[0] < 0 || next[1] < 0 || next[0] >= size[0] || next[1] >= size[1]) return 0;
    if (body.size() > 1 && next == body[1]) return 0;
    const Place food = foods.at(body.size() - 1);
    EXPECT_EQ(std::ranges::count(body, food), 0);
    if (next != food) body.pop_back();
    if (std::ranges::count(body, next) > 0) return 0;
    body.push_front(next);
  }
  return body.size();
}

TEST(Solve, TracesBearOutTheSummary) {
  const TempFolder folder;
  const std::string path = folder.path() / "games.jsonl";
  const nlohmann::json summary =
      snakepit({"solve", "--size", "8X7", "--games", "3", "--seed", "4", "--trace", path, "--json"})
          .json();
  const std::string text = read_file(path, kMegabyte);
  double steps = 0;
  for (const std::string_view line : split_lines(text)) {
    const nlohmann::json trace = nlohmann::json::parse(line);
    EXPECT_EQ(length_after(trace), 56U);
    EXPECT_EQ(trace["foods"].size(), 55U);
    steps += static_cast<double>(trace["moves"].get<std::string>().size());
  }
  EXPECT_DOUBLE_EQ(summary["mean_steps"], steps / 3);
  EXPECT_EQ(fmt::format("{} {} {} {} {}", summary["games"].dump(), summary["wins"].dump(),
                        summary["deaths"].dump(), summary["mean_foods"].dump(),
                        summary["min_foods"].dump()),
            "3 3 0 55.0 55");
  snakepit({"solve", "--size", "8×7", "--seed", "6", "--jobs", "1", "--trace", path});
  EXPECT_EQ(trim(read_file(path, kMegabyte)), split_lines(text).back());
}

TEST(Solve, CountsDeathsAndStoppedGames) {
  const TempFolder folder;
  const std::string path = folder.path() / "death.jsonl";
  const Words patrol{"solve", "--strategy", "patrol", "--seed", "1", "--trace", path, "--json"};
  EXPECT_EQ(snakepit(patrol).json()["deaths"], 1);
  EXPECT_EQ(length_after(nlohmann::json::parse(read_file(path, kMegabyte))), 0U);
  const Finished stopped =
      snakepit({"solve", "--strategy", "cycle", "--max-steps", "50", "--games", "2"});
  EXPECT_THAT(stopped.out, HasSubstr("2: 0 won, 0 died, 2 stopped at 50 steps"));
}

TEST(Solve, SaysThatAnOddBoardHasNoCycle) {
  const Finished odd = snakepit({"solve", "--size", "5x7", "--json"});
  EXPECT_THAT(odd.err, HasSubstr("odd number of cells"));
  EXPECT_EQ(odd.json()["wins"], 1);
  EXPECT_EQ(snakepit({"solve", "--size", "5x6"}).err, "");
}

TEST(Solve, RefusesBadInput) {
  const TempFolder folder;
  const std::string homework = folder.write("bot.c", "int main() {}");
  const std::vector<std::pair<Words, std::string>> cases{
      {{"solve", "--size", "1x5"}, "from 2 to 100"},
      {{"solve", "--size", "30x101"}, "from 2 to 100"},
      {{"solve", "--size", "4x4x4"}, "\"4x4x4\""},
      {{"solve", "--size", "x"}, "as in 30x30"},
      {{"solve", "--strategy", "quick"}, "patrol, cycle, fast and best"},
      {{"solve", "--games", "0"}, "--games must be"},
      {{"solve", "--trace", homework}, "will not be overwritten"},
      {{"solve", "--watch"}, "needs a terminal"},
  };
  for (const auto& [words, message] : cases) {
    const Finished refused = snakepit(words);
    EXPECT_EQ(refused.status, 2) << message;
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
}

TEST(Solve, IsWatchedInATerminal) {
  const Terminal terminal(
      80, 24,
      "LC_ALL=C.UTF-8 " + kProgram + " solve --watch --size 12x12 --seed 1 --strategy fast");
  EXPECT_TRUE(terminal.shows("fast: one-way streets   100 steps/s"));
  EXPECT_TRUE(terminal.press({" ", "r"}).shows("Foods 0/143   Steps 0   Time 0:00   Seed 2"));
  EXPECT_TRUE(terminal.shows(". . "));
  EXPECT_TRUE(terminal.press({".", "."}).shows("Steps 2 "));
  EXPECT_TRUE(terminal.press({"+", "+", "+", "+", "+", " "}).shows("The board is full!"));
  EXPECT_TRUE(terminal.shows("Foods 143/143"));
  EXPECT_TRUE(terminal.press({" ", "s"}).shows("best: free opening   paused"));
  EXPECT_TRUE(terminal.press({"q"}).shows("status 0\nrestored"));
}

}  // namespace
}  // namespace snakepit
