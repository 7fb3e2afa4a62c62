#include "similarity/source/fingerprints.h"

#include <set>

#include "core/text.h"
#include "support/support.h"

namespace snakepit::similarity {
namespace {

std::vector<Fingerprint> prints_in(const std::string& code, Language language = Language::c) {
  return fingerprints_of({"bot", language, code}, kExampleIds[0], *Rules::standard().ruleset);
}

const std::string kPlainProgram = R"(
int worth[40];
int value(int cell, int far) { return cell * 37 + far; }
int main(void) {
  int best = -5, cell;
  for (int i = 0; i < 40; i++) {
    scanf("%d", &cell);
    if (cell < 3 && cell != -100) worth[i] += 11;
    if (value(cell, i) > best) best = worth[i];
  }
  printf("%d\n", best % 4);
})";

struct Rewriting {
  const char* name;
  std::vector<std::pair<const char*, const char*>> changes;

  std::string applied() const {
    std::string code = kPlainProgram;
    for (const auto& [from, to] : changes) {
      EXPECT_THAT(code, HasSubstr(from));
      code = replace_all(code, from, to);
    }
    return code;
  }
};

class Disguise : public testing::TestWithParam<Rewriting> {};

TEST_P(Disguise, ChangesNoFingerprint) {
  const std::vector<std::uint64_t> plain = hashes_of(prints_in(kPlainProgram));
  ASSERT_GT(plain.size(), 40U);
  EXPECT_EQ(hashes_of(prints_in(GetParam().applied())), plain);
  EXPECT_EQ(hashes_of(prints_in(GetParam().applied(), Language::cpp)), plain);
}

INSTANTIATE_TEST_SUITE_P(
    Fingerprints, Disguise,
    testing::ValuesIn(std::vector<Rewriting>{
        {"names", {{"worth", "价值"}, {"value", "f"}, {"cell", "x"}}},
        {"comments and layout", {{";\n", "; /* a \" */ // b\n\n"}, {"+= 11;", "+=\\\n11;"}}},
        {"types and brackets", {{"cell * 37", "((long)(cell) * 37L)"}, {"int best", "long best"}}},
        {"order of functions",
         {{"{ return cell * 37 + far; }", ";"},
          {"% 4);\n}", "% 4);\n}\nint value(int far, int cell) { return far + 37 * cell; }"},
          {"value(cell, i)", "value(i, cell)"}}},
        {"order of statements",
         {{"    if (cell < 3 && cell != -100) worth[i] += 11;\n", ""},
          {"best = worth[i];", "best = worth[i]; if (cell < 3 && cell != -100) worth[i] += 11;"}}},
        {"while",
         {{"for (int i = 0; i < 40; i++)", "int i = 0; while (40 > i)"}, {"  }", "i += 1; }"}}},
        {"comparisons", {{"cell < 3 && cell != -100", "!(cell > 2 || -100 == cell)"}}},
        {"nested and swapped branches",
         {{"if (cell < 3 && cell != -100)", "if (cell >= 3) {} else if (cell != -100)"}}},
        {"constants",
         {{"37", "K"},
          {"11", "B"},
          {"int worth", "const int K = 6 * 6 + 1; enum { A = 10, B };\nint worth"}}},
        {"macros",
         {{"for (int i = 0; i < 40; i++)", "EACH(i, N)"},
          {"int worth",
           "#define N (4 * 10)\n#define EACH(v, n) \\\n for (int v = 0; v < n; v++)\n"
           "int worth"}}},
        {"a loop that runs once", {{"worth[i] += 11;", "do { worth[i] += 11; } while (1 < 0);"}}},
        {"unused functions",
         {{"int main",
           "int a(int n) { puts(\"a\"); return n * 9; }\nint b() { a(7); }\nint main"}}},
        {"unread values",
         {{"int main", "int seen[9];\nvoid note(int n) { seen[n % 9]++; }\nint main"},
          {"  printf", "int sum = 0; for (int k = 0; k < 77; k++) sum += k * best;\n  printf"},
          {"&cell);", "&cell); note(cell);"}}},
        {"code that never runs",
         {{"int main", "int loud = 0;\nint main"},
          {"  printf", "if (loud) best = 8;\n#if 0\nbest = 9;\n#endif\nwhile (0) best--;\nprintf"},
          {"+ far;", "+ far; puts(\"x\");"}}},
        {"debugging", {{"&cell);", "&cell); if (i == 17) fprintf(stderr, \"%d\", cell);"}}}}),
    CaseName());

TEST(Fingerprints, ChangeWithWhatTheProgramDoes) {
  for (const Rewriting& change : std::vector<Rewriting>{
           {"a number", {{"37", "38"}}},
           {"an operator", {{"+ far", "- far"}}},
           {"a bound", {{"cell < 3", "cell <= 3"}}},
           {"a flag that input sets",
            {{"  printf", "int on = 0; scanf(\"%d\", &on); if (on) best = 8; printf"}}},
           {"a write through a pointer",
            {{"int main", "void put(int* to) { *to = 8; }\nint main"},
             {"  printf", "put(&best); printf"}}}}) {
    EXPECT_NE(hashes_of(prints_in(change.applied())), hashes_of(prints_in(kPlainProgram)))
        << change.name;
  }
}

TEST(Fingerprints, KeepTheirLinesThroughMacrosAndEncodings) {
  const std::string code =
      "/* 蛇\n */\n#define SAY(x) \\\n printf(\"蛇\", x)\nint main() {\n  SAY(\n1);\n  "
      "puts(\"\");\n}\n";
  std::set<int> lines;
  for (const Fingerprint& print : prints_in(code)) lines.insert(print.line);
  EXPECT_THAT(lines, ElementsAre(6, 8));
  for (const char* encoding : {"GBK", "UTF-16"}) {
    EXPECT_EQ(hashes_of(prints_in(encoded(replace_all(code, "\n", "\r\n"), encoding))),
              hashes_of(prints_in(code)));
  }
}

TEST(Fingerprints, TakeEachAuthorsOwnIdAsTheSame) {
  const Ruleset& classic = *Rules::named("classic").ruleset;
  const auto hashes = [&](const char* body, std::int64_t id) {
    const std::string code = fmt::format("int main(int n) {{ return n == {}; }}", body);
    return hashes_of(fingerprints_of({"bot", Language::c, code}, SnakeId(id), classic));
  };
  EXPECT_EQ(hashes("2610007", 2026110007), hashes("2610109", 2026110109));
  EXPECT_NE(hashes("2610007", 2026110007), hashes("2610007", 2026110109));
}

TEST(Fingerprints, SurviveSourcesThatGrowOrNestWithoutEnd) {
  const auto times = [](std::string_view text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
  };
  std::string bomb = "#define M0\n";
  for (int level = 1; level < 30; ++level)
    bomb += fmt::format("#define M{0} M{1} M{1} M{1}\n", level, level - 1);
  const std::string sound = "int main() { puts(\"a\"); }\n";
  for (const std::string& rest :
       {"int f() { return " + times("(", 5000) + "1" + times(")", 5000) + "; }",
        "int f(int a) { " + times("(", 60) + "a" + times(" += 1)", 60) + "; }",
        std::string("#define A A B\n#define B(x) B(x) B(x)\nA(1)\n#endif\n#else\n#define\n\"/*"),
        bomb + "M29"}) {
    EXPECT_THAT(prints_in(sound + rest), Not(IsEmpty()));
  }
  // This corrupts the heap in tree-sitter 0.20, and must do so in another process.
  EXPECT_THAT(prints_in(times("{", 70'000)), IsEmpty());
}

}  // namespace
}  // namespace snakepit::similarity
