#include "debugger/trace.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/bot_test.h"

#if defined(__x86_64__)

namespace snakepit::debugger {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TraceTest : public BotTest {
 protected:
  // Its lines count from the one after R"(.
  Trace trace_of(std::string_view code, Language language = Language::c) const {
    const Source source{"mine.c", language, std::string(code.substr(1))};
    return {sandbox, std::make_shared<const TracedBuild>(compiler, source),
            Question{Rules::standard(), {}, {30, 40}, "7 8", 1'600'000'000}, 3'000'000};
  }

  static Json on_line(const Trace& trace, std::uint32_t line, const Focus& focus = {}) {
    return trace.step_json({.line = line}, focus);
  }

  static std::map<int, int> counts_of(const Trace& trace) {
    std::map<int, int> counts;
    const Json summary = trace.summary_json();
    for (const Json& line : summary["lines"]) counts[line[0]] = line[1];
    return counts;
  }

  // "name = text" for each row.
  static std::vector<std::string> shown(const Json& rows) {
    std::vector<std::string> texts;
    for (const Json& row : rows)
      texts.push_back(row["name"].get<std::string>() + " = " + row["text"].get<std::string>());
    return texts;
  }

  static std::string stack_of(const Json& step) {
    std::string stack;
    for (const Json& call : step["calls"])
      stack += fmt::format("{}:{} ", call["function"].get<std::string>(), call["line"].get<int>());
    return stack;
  }
};

TEST_F(TraceTest, CountsLinesAndStepsOverAndOutOfCalls) {
  const Trace trace = trace_of(R"(
#pragma GCC optimize("O2")
#include <stdio.h>
int fact(int n) {
  if (n < 2) return 1;
  return n * fact(n - 1);
}
int main(void) {
  int sum = 0, a, b;
  scanf("%d%d", &a, &b);
  for (register int i = 0; i < 3; i++)
    sum += fact(i + 1);
  for (int i = 0; i < 5; i++) sum++;
  if (a > 0 &&
      b > 0 && sum < 0)
    sum = 0;
  printf("%d",
         sum % 4);
}
)");
  const std::map<int, int> counts{{3, 6},  {4, 6},  {5, 3},  {6, 6},  {7, 1},  {8, 1},  {9, 1},
                                  {10, 4}, {11, 3}, {12, 6}, {13, 1}, {14, 1}, {16, 1}, {18, 1}};
  EXPECT_EQ(counts_of(trace), counts);
  EXPECT_EQ(trace.answer(), Move{2});
  EXPECT_THAT(shown(on_line(trace, 8)["locals"]), ElementsAre());

  const Json deep =
      trace.step_json({.step = on_line(trace, 5)["step"].get<std::uint32_t>() + 1}, {.depth = 1});
  EXPECT_EQ(stack_of(deep), "fact:3 fact:5 main:11 ");
  EXPECT_THAT(shown(deep["locals"]), ElementsAre("sum = 1", "a = 7", "b = 8", "i = 1"));
  const Json out = trace.step_json({.step = deep["step"], .depth = 1});
  EXPECT_EQ(stack_of(out), "main:10 ");
  EXPECT_THAT(shown(out["locals"]), ElementsAre("sum = 3", "a = 7", "b = 8", "i = 1"));
  EXPECT_EQ(stack_of(trace.step_json({out["calls"][0]["last_step"]})), "main:11 ");

  const Json last = trace.step_json({.step = deep["step"], .line = 15});
  EXPECT_EQ(last["step"], trace.summary_json()["steps"]);
  EXPECT_EQ(last["output"], "2");
}

TEST_F(TraceTest, ShowsTheValuesOfCAndFindsItsGrids) {
  const Trace trace = trace_of(R"(
#include <stdlib.h>
typedef struct Node { int x : 5; double y; struct Node* next; } Node;
enum Way { LEFT, UP } way = UP;
struct { short walls[32][42]; Node cells[40][30]; } world;
char name[9] = "a\n蛇", flat[1200];
int pairs[1200][1200], main(void), (*start)(void) = main; void* some = pairs;
void fill(int dist[][40], int n, int rows[][n], int* rest) {
  dist[2][3] = rows[1][2];
}
int main(void) {
  int n = 3, dist[30][40] = {{1}}, rows[n][n];
  for (int i = 0; i < 9; i++) rows[i / 3][i % 3] = i;
  Node node = {-3, 0.5, &node}, *none = 0, *wild = (Node*)8;
  int** heap = malloc(30 * sizeof(int*));
  for (int i = 0; i < 30; i++) heap[i] = calloc(40, sizeof(int));
  heap[29][39] = world.cells[39][29].x = -9;
  fill(dist, n, rows, &rows[2][1]);
}
)");
  const Json step = on_line(trace, 9, {.open = {"fill/rest"}, .grid = "fill/dist[][]"});
  EXPECT_THAT(shown(step["locals"]),
              ElementsAre(HasSubstr("dist = &dist[0] → {{1, 0, 0"), "n = 3",
                          "rows = &rows[0] → {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}",
                          "rest = &rows[2][1] → 7", "[0] = 7", "[1] = 8"));
  EXPECT_EQ(step["locals"][0]["type"], "int(*)[40]");
  EXPECT_THAT(shown(step["globals"]), testing::IsSupersetOf({"start = &main", "some = → …",
                                                             "way = UP (1)", "name = \"a\\n蛇\""}));
  EXPECT_THAT(shown(on_line(trace, 9, {.depth = 1})["locals"]),
              testing::IsSupersetOf(
                  {"node = {x = -3, y = 0.5, next = &node}", "none = NULL", "wild = → ?"}));

  std::vector<std::string> keys;
  for (const Json& grid : step["grids"]) keys.push_back(grid["key"]);
  EXPECT_THAT(keys,
              ElementsAre("fill/dist[][]", "main/dist[][]", "main/heap[][]", "/world.walls[][]",
                          "/world.cells[][].x", "/world.cells[][].y", "/flat[]"));
  EXPECT_EQ(step["grids"][0]["cells"][2][3], 5);
  EXPECT_EQ(on_line(trace, 9, {.grid = keys[2]})["grids"][2]["cells"][29][39], -9);
  EXPECT_EQ(on_line(trace, 9, {.grid = keys[4]})["grids"][4]["cells"][39][29], -9);

  // Addresses differ from run to run, and must not look like a change.
  EXPECT_EQ(on_line(trace, 17)["locals"], on_line(trace, 17)["locals"]);
  EXPECT_NE(on_line(trace, 8)["locals"][0]["digest"], step["locals"][0]["digest"]);
}

TEST_F(TraceTest, ShowsTheContainersOfCppAndRepeatsDespiteClocks) {
  const Trace trace = trace_of(R"(
#include <bits/stdc++.h>
using namespace std;
struct Bot { vector<int> way{4, 5}; int go(const string& word) {
  throw word.size(); } };
int main() {
  vector<vector<bool>> seen(30, vector<bool>(40));
  seen[1][39] = true;
  queue<pair<int, int>> open;
  for (int i = 0; i < 100; i++) open.push({i, -i});
  while (open.size() > 2) open.pop();
  array<char, 2> two{'a', 'b'};
  map<int, string> names{{2, "two"}, {1, "one"}};
  unordered_set<long> some{6};
  list<int> chain{3, 1};
  Bot bot;
  try { bot.go("hi"); } catch (size_t) {}
  int compared = 0;
  sort(bot.way.begin(), bot.way.end(), [&](int a, int b) {
    return ++compared && a > b; });
  unsigned sum = random_device()();
  const auto end = chrono::steady_clock::now() + 1ms;
  while (chrono::steady_clock::now() < end) sum++;
  cout << 1;
}
)",
                               Language::cpp);
  const Json inside = on_line(trace, 4);
  EXPECT_THAT(shown(inside["locals"]),
              ElementsAre("this = &bot → {way = {4, 5}}", "word = \"hi\""));
  const Json step = on_line(trace, 17, {.grid = "main/seen[][]"});
  EXPECT_EQ(stack_of(step), "main:17 ");
  EXPECT_THAT(shown(step["locals"]),
              ElementsAre(HasSubstr("seen = {{false, "), "open = {{98, -98}, {99, -99}}",
                          "two = \"ab\"", R"(names = {{1, "one"}, {2, "two"}})", "some = {6}",
                          "chain = {3, 1}", "bot = {way = {4, 5}}"));
  EXPECT_EQ(step["locals"][0]["type"], "vector<vector<bool>>");
  EXPECT_EQ(step["grids"][0]["cells"][1][39], 1);
  EXPECT_EQ(stack_of(on_line(trace, 19)), "lambda:19 main:18 ");
  EXPECT_THAT(shown(on_line(trace, 19)["locals"]), testing::Contains("compared = 0"));

  EXPECT_EQ(trace.summary_json()["uses_clock"], true);
  EXPECT_EQ(on_line(trace, 23), on_line(trace, 23));
  EXPECT_EQ(trace.answer(), Move{1});
}

TEST_F(TraceTest, LeavesNothingOnTheStackForAVariableThatIsNeverSet) {
  const std::string code = R"(
#include <stdio.h>
int main(void) {
  long never_set[1000], used = 0;
  for (int i = 0; i < 1000; i++) used += never_set[i] != 0;
  printf("%ld", used);
})";
  const Program graded = build(code);
  EXPECT_EQ(trace_of(code).step_json({kMaxSteps})["output"],
            runner_for(graded, RunnerKind::fresh)->run("", 0).output);
}

TEST_F(TraceTest, EndsWhereABotCrashes) {
  const auto last_of = [](const Trace& trace) { return trace.step_json({kMaxSteps}); };
  const Trace divides = trace_of("\nint f(int n) {\n  return 5 / n;\n}\nint main() { f(0); }");
  EXPECT_EQ(divides.summary_json()["ending"], "crashed");
  EXPECT_EQ(last_of(divides)["has_crashed"], true);
  EXPECT_EQ(stack_of(last_of(divides)), "f:2 main:4 ");
  EXPECT_THAT(shown(last_of(divides)["locals"]), ElementsAre("n = 0"));

  const Trace smashes = trace_of(
      "\nint i;\nvoid f() {\n  int a[2];\n  for (; i < 20; i++) a[i] = 7;\n}\nint main() { f(); }");
  EXPECT_EQ(stack_of(last_of(smashes)), "f:5 main:6 ");

  const Json deep =
      last_of(trace_of("\nint f(int n) { int a[20]; return f(n + 1); }\nint main() { f(0); }"));
  EXPECT_EQ(deep["calls"].size(), 50);
  EXPECT_EQ(deep["calls"].back()["function"], "main");
  EXPECT_EQ(deep["locals"][0]["text"], std::to_string(deep["calls"][0]["depth"].get<int>() - 2));
}

TEST_F(TraceTest, FindsTheStepOfAMistake) {
  const Trace trace = trace_of(R"(
int map[3][4], sum;
int is_small(int n) {
  if (n < 5) return 1;
} // no }
int main(void) {
  sum = map[0][sum + 4];
  for (int c = 0; c < 4; c++) sum += map[1][c + 1];
  for (int i = 0; i < 9; i++) is_small(i);
  for (int i = 0, big = 1; i < 9; i++)
    big *= 1000;
  for (int d = 3; d >= 0; d--) sum += 6 / d;
})");
  const auto locals_at = [&](const char* kind, std::uint32_t line) {
    const Json step = trace.step_json({trace.step_of(compiler, {kind, line}).value()});
    EXPECT_EQ(step["calls"][0]["line"], line);
    return shown(step["locals"]);
  };
  EXPECT_THAT(locals_at("out-of-bounds", 7), ElementsAre("c = 3"));
  EXPECT_THAT(locals_at("missing-return", 4), ElementsAre("n = 5"));
  EXPECT_THAT(locals_at("overflow", 10), ElementsAre("i = 3", "big = 1000000000"));
  EXPECT_THAT(locals_at("division", 11), ElementsAre("d = 0"));
  EXPECT_EQ(trace.step_of(compiler, {"out-of-bounds", 8}), std::nullopt);
  EXPECT_EQ(trace.step_of(compiler, {"missing-return", 99}), std::nullopt);
  EXPECT_EQ(trace.step_of(compiler, {"never-set", 7}), std::nullopt);
}

TEST_F(TraceTest, FindsTheStepOfAnIndexPastAVector) {
  const Trace trace = trace_of(R"(
#include <vector>
int main() {
  std::vector<int> way(3);
  for (int i = 0; i < 5; i++)
    way[0] += way[i];
})",
                               Language::cpp);
  const Json step = trace.step_json({trace.step_of(compiler, {"out-of-bounds", 5}).value()});
  EXPECT_THAT(shown(step["locals"]), testing::Contains("i = 3"));
}

TEST_F(TraceTest, CutsOffAnEndlessLoop) {
  const Trace spins = trace_of("\nint main() {\n  for (;;);\n}");
  EXPECT_EQ(spins.summary_json()["ending"], "cut_off");
  EXPECT_EQ(spins.summary_json()["steps"], 3'000'000);
  EXPECT_EQ(stack_of(spins.step_json({2'999'999})), "main:2 ");

  const Trace floods = trace_of("\n#include <stdio.h>\nint main() {\n  while (1) puts(\"0\");\n}");
  EXPECT_EQ(floods.summary_json()["fault"]["kind"], "output");
  EXPECT_EQ(floods.answer(), std::nullopt);
  EXPECT_EQ(stack_of(floods.step_json({kMaxSteps})), "main:3 ");
}

TEST(StepJson, StaysWithinBoundsWhateverTheNotesAndTypesHold) {
  const SharedMemory memory(sizeof(tracing::Notes));
  auto& notes = memory.as<tracing::Notes>();
  std::ranges::fill(memory.bytes().first(offsetof(tracing::Notes, pages)), '\xff');
  notes.regions[0] = {0, UINT64_MAX};
  Symbols symbols;
  symbols.types.push_back({.kind = Type::Kind::array, .target = 1, .count = 1200});
  symbols.types.push_back({.kind = Type::Kind::record, .fields = {50, {"self", 2}}});
  symbols.types.push_back(
      {.kind = Type::Kind::record, .name = "vector", .is_from_library = true, .arguments = {3}});
  for (const TypeId type : {1U, 2U, 3U, 99U})
    symbols.globals.push_back({"v", type, {.offsets = {64}}});
  const Json json = halt_json(notes, symbols, {30, 40}, {});
  EXPECT_EQ(json["globals"].size(), 4);
  EXPECT_LT(json_text(json).size(), kMegabyte);
}

}  // namespace
}  // namespace snakepit::debugger

#endif
