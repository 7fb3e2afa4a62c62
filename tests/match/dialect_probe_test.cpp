#include "match/dialect_probe.h"
#include "core/text.h"
#include "support/bot_test.h"

namespace snakepit {
namespace {

// It steps onto a free cell. READ takes a snake's first line into v.
constexpr const char* kWallAvoider = R"(
#include <stdio.h>
#include <stdlib.h>
long long v[7];
long long next(void) { long long number = 0; scanf("%lld", &number); return number; }
int main(void) {
  int dy[] = {0, -1, 0, 1}, dx[] = {-1, 0, 1, 0}, y = 15, x = 15, heading = 0;
  next();
  for (int left = 4 * next(); left > 0; left--) next();
  for (int snakes = next(); snakes > 0; snakes--) {
    READ;
    for (int cell = 0, a, b; cell < v[1] && scanf("%d %d", &a, &b) == 2; cell++)
      if (cell == 0 && v[0] == 2019101404) y = a, x = b, heading = v[3];
  }
  for (int move = 0; move < 4; move++)
    if (move != (heading + 2) % 4 && y + dy[move] >= 0 && y + dy[move] < 30 && x + dx[move] >= 0 && x + dx[move] < 40)
      return printf("%d", move), 0;
}
)";

class DialectProbe : public BotTest {
 protected:
  std::string_view found_in(const std::string& code, const std::string& protocol = "") const {
    Entrant bot =
        Entrant::built(compiler, {"a.c", Language::c, code, protocol}, SnakeId(2019101404));
    fit_dialect(bot, *Rules::named("zone").ruleset, Compiler(sandbox, Cache(folder.path())));
    return name_of(bot.dialect);
  }

  TempFolder folder;
};

TEST_F(DialectProbe, GoesByWhatABotDoesHoweverItIsWritten) {
  const std::string six =
      R"(scanf("%lld%lld%lld%lld%lld%lld", v, v + 1, v + 2, v + 3, v + 4, v + 5))";
  const std::vector<std::pair<std::string, std::string>> ways{
      {six, "six"},
      {"for (int i = 0; i < 6; i++) v[i] = next()", "six"},
      {R"(scanf("%lld %lld %*d %lld %*d %*d", v, v + 1, v + 3))", "six"},
      {"v[0] = next(); v[1] = next(); next(); v[3] = next(); next(); next(); /* has_key */", "six"},
      {six + "; if (v[1] > 1200) abort()", "six"},
      {six + "; next()", "seven"},
      {"for (int i = 0; i < 7; i++) v[i] = next()", "seven"},
      {R"(scanf("%lld %lld %*d %lld %*d %*d %*d", v, v + 1, v + 3))", "seven"},
      {six + "; while (getchar() != 10) {}", "seven"}};
  for (const auto& [read, wanted] : ways) {
    for (const char* time : {"probed", "remembered"})
      EXPECT_EQ(found_in(replace_all(kWallAvoider, "READ", read)), wanted) << read << ", " << time;
  }
}

TEST_F(DialectProbe, LeavesABotThatReadsNothingAndOneThatNamesItsProtocol) {
  EXPECT_EQ(found_in("int main() { puts(\"1\"); }"), "seven");
  EXPECT_EQ(found_in("int main() { puts(\"1\"); }", "six"), "six");
}

}  // namespace
}  // namespace snakepit
