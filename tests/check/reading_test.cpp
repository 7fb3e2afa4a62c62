#include "check/misreadings.h"
#include "check/windows_habits.h"
#include "support/support.h"

namespace snakepit {
namespace {

std::string read_in(std::string_view code) {
  const Tokens tokens(code);
  Findings found = windows_habits_in(tokens);
  for (const Suspicion& each : misreadings_in(code, tokens)) found.push_back(each.finding);
  std::string text;
  for (const Finding& each : found)
    text += fmt::format("{} {} {}", name_of(each.severity), each.kind, *each.line);
  return text;
}

TEST(Reading, TellsAnAssignmentFromAnIdiom) {
  for (const char* code : {"if (a = 3) f();", "if (a = -1) f();", "while (a = EMPTY) f();",
                           "if (a = b) f(a);", "if (m[r][c] = n + 1) f();", "if (a = 1 && b) f();",
                           "if (b && (a = 0)) f();", "for (;a = 2;) f();", "if (a = m[i]) f(b);"})
    EXPECT_EQ(read_in(code), "bug assignment 1") << code;
  for (const char* code : {"if (n = count()) f();", "while (p = p->next) f();",
                           "while (*a++ = *b++) f();", "if (d = a - b) return d;"})
    EXPECT_EQ(read_in(code), "advice assignment 1") << code;
  for (const char* code :
       {"if (a == 3) f();", "while ((c = getchar()) != EOF) f();", "if ((n = f())) g();",
        "if (int n = 3) f();", "for (i = 0; i < 3; i += 1) f();", "a && (b = 1);",
        "// if (a = 3)\nputs(\"if (a = 3)\");"})
    EXPECT_EQ(read_in(code), "") << code;
}

TEST(Reading, TellsAStraySemicolonFromAnEmptyLoop) {
  for (const char* code :
       {"if (a);\nf();", "if (f(a)); g();", "if (f(a));\n  g();",
        "for (i = 0; s[i]; i++);\n{ f(); }", "for (i = 0; i < n; i++);\nf(i);",
        "while (a > 0); // 循环\n\ta--;", "else; { f(); }", "while (a < 9);\na++;"})
    EXPECT_EQ(read_in(code), "bug semicolon 1") << code;
  for (const char* code : {"for (n = 0; s[n]; n++);\nf(n);", "for (n = 0; s[n]; n++); return n;",
                           "while (f())\n  ;\n{ g(); }", "if (a); else f();",
                           "do { f(); } while (a);\n  g();", "do f(); while (a);\n{ g(); }",
                           "if (scanf(\"%d\", &n));\nf();", "for (k = 1; k < n; k *= 2);\nf(k);"})
    EXPECT_EQ(read_in(code), "") << code;
}

TEST(Reading, AdvisesOnTheNumbersOfWindows) {
  EXPECT_EQ(read_in("x = rand() / 32768.0;"), "advice rand-max 1");
  EXPECT_EQ(read_in("#define MOST 0x7fff\nx = 1.0 * rand() / MOST;"), "advice rand-max 2");
  EXPECT_EQ(read_in("const int LIMIT = 80;\nnow = clock();\nif (now - start > LIMIT) f();"),
            "advice clock 3");
  for (const char* code :
       {"x = rand() % 32768;", "x = rand() & 32767;", "srand(clock());",
        "while (clock() < 80000) f();", "if (clock() * 1000 / CLOCKS_PER_SEC > 80) f();"})
    EXPECT_EQ(read_in(code), "") << code;
}

TEST(Reading, TakesAnyBytes) {
  constexpr auto kPieces = std::to_array<std::string_view>(
      {"if", "for", "while", "do", "else", "(",  ")",  "{",     "}",    "[",
       "]",  ";",   "=",     "a",  "1",    " ",  "\n", "\"",    "'",    "\\",
       "/*", "*/",  "//",    "#",  "；",   "&&", ".",  "clock", "const"});
  Random random(1, {});
  for (int round = 0; round < 3000; ++round) {
    std::string code;
    for (std::uint64_t count = random.below(16); count > 0; --count)
      code += kPieces[random.below(kPieces.size())];
    const Tokens tokens(code);
    windows_habits_in(tokens);
    for (const Suspicion& each : misreadings_in(code, tokens))
      EXPECT_LT(*each.probe, code.size()) << code;
  }
}

}  // namespace
}  // namespace snakepit
