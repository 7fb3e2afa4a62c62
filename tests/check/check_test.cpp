#include "check/check.h"

#include "core/text.h"
#include "support/bot_test.h"
#include "support/programs.h"

namespace snakepit {
namespace {

using testing::StartsWith;

class Checking : public BotTest {
 protected:
  // "bug overflow 3 @1: ...", a line for each. Two short games are enough for these bots.
  std::string findings_for(const std::string& code, Language language = Language::c) const {
    Rules rules = Rules::standard();
    rules.set("ticks", "2");
    rules.set("move_ms", "5000");
    const std::string headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
    const Source source{language == Language::c ? "mine.c" : "mine.cpp", language, headers + code};
    std::string text;
    for (const auto& [kind, severity, line, message, when] :
         check_bot(compiler, rules, Entrant::built(compiler, source, kExampleIds[0]), 1).findings) {
      EXPECT_NE(message.in(true), message.english);
      if (kind == "wall") continue;
      text += fmt::format("{} {} {} @{}: {}\n", name_of(severity), kind, line.value_or(3) - 3,
                          when ? when->tick : 0, message.english);
    }
    return text;
  }
};

TEST_F(Checking, FindsReadsOutsideArraysWithTheirValues) {
  EXPECT_THAT(
      findings_for(R"(int before[30][40], map[30][40]; struct { int cells[4], n; } queue;
int at(int grid[][40], int row) { return grid[row][20]; }
int last(char* letters) { return letters[10]; }
int main() { int n = 4; char word[10] = "";
  n += queue.cells[n];
  printf("%d", (at(map, -1) + last(word)) & 1); })"),
      AllOf(HasSubstr("bug out-of-bounds 2 @1: This reads 80 bytes before the start of map"),
            HasSubstr("bug out-of-bounds 3 @1: This reads byte 11 of word, which has only 10"),
            HasSubstr("5 @1: The index \"n\" is 4 here, but queue.cells has only 0 to 3")));
}

TEST_F(Checking, FindsMistakesWithTheHeapAndFiles) {
  EXPECT_THAT(
      findings_for(R"(int main() { int *a = malloc(8), *b = malloc(8), n = 0; a[0] = 1;
  n += b[1] * 30;
  free(a); n += a[0];
  memset(b, 0, 12);
  puts("1"); })"),
      AllOf(
          HasSubstr("bug never-set 2 @1: This uses memory from malloc()"),
          HasSubstr("bug freed 3 @1"),
          HasSubstr("bug out-of-bounds 4 @1: This writes byte 9 of the block, which has only 8")));
  EXPECT_THAT(findings_for("int main() { int n;\n fscanf(fopen(\"notes\", \"r\"), \"%d\", &n); }"),
              StartsWith("bug null 2 @1: fopen() gave NULL"));
}

TEST_F(Checking, FindsWrongArithmeticAndFormats) {
  EXPECT_THAT(
      findings_for(
          R"(int main() { int far = 2147483647, none = 0, n = 0, i; short cell; long long wide;
  scanf("%d", &cell);
  scanf("%ld", &wide);
  for (i = 0; i < 50; i++) scanf("x%d", &n);
  n = far + 1;
  printf("%d", 7 / none); })"),
      AllOf(HasSubstr("bug scanf 2 @0: %d is for the type int *, but gets short int *"),
            Not(HasSubstr("scanf 3")), HasSubstr("bug scanf 4 @1: This scanf fails"),
            HasSubstr("bug overflow 5 @1: 2147483647 + 1 does not fit"),
            HasSubstr("bug division 6 @1: This divides 7 by 0"), Not(HasSubstr("bug crash"))));
}

TEST_F(Checking, FindsAPlainVariableThatWasNeverSet) {
  EXPECT_THAT(findings_for(R"(int main() { int best, n, move = 0, i;
  for (i = 0; i < 4; i++) { scanf("%d", &n);
    if (n > best) { best = n; move = i; } }
  printf("%d", move); })"),
              StartsWith("bug never-set 3 @1: This uses best,"));
  EXPECT_THAT(findings_for("int main() { int n, move; scanf(\"%d\", &n); if (n == 77) move = 1;\n "
                           "putchar('0' + (move & 3)); }"),
              StartsWith("bug never-set 2 @1: This uses move,"));
}

TEST_F(Checking, NamesTheTickOnWhichItHappens) {
  EXPECT_THAT(
      findings_for(R"(int main() { int seen[1] = {0}, moves = 0; FILE* notes = fopen("notes", "r");
  if (notes) moves = 1; else fclose(fopen("notes", "w"));
  printf("%d", seen[moves] & 1); })"),
      StartsWith("bug out-of-bounds 3 @2:"));
}

TEST_F(Checking, LooksIntoTheContainersOfCpp) {
  EXPECT_THAT(
      findings_for(R"(#include <vector>
int main() { std::vector<bool> seen(5); std::vector<int> cells(3); cells.reserve(9); seen[1] = true;
  printf("%d", cells[3] & 1); })",
                   Language::cpp),
      AllOf(StartsWith("bug out-of-bounds 3 @1: This asks a vector"), Not(HasSubstr("never-set"))));
}

TEST_F(Checking, BlamesNoSoundIdiom) {
  EXPECT_THAT(findings_for(R"(#include <setjmp.h>
jmp_buf back; struct pair { int a, b; };
nothing() { }
int sign(int n) { if (n >= 0) return 1; if (n < 0) return -1; }
void jump(void) { char big[300]; big[0] = 0; longjmp(back, 1); }
int fill(void) { int wide[200], i, sum = 0; for (i = 0; i < 200; i++) sum += wide[i] = 1; return sum; }
int main() { int part[8], copy[8], i, top, seed = 12345, like_unset[1] = {-16843010}; signed char food[2] = {-2, -2};
  struct pair half, other; char* grown = malloc(1);
#ifdef LOCAL
  freopen("in.txt", "r", stdin);
  if (i = 3);
#endif
  nothing(); part[0] = half.a = 1; other = half;
  for (i = 0; i < 8; i++) copy[i] = part[i];
  for (i = 0; i < 2; i++) if (i == 0 || food[i] > top) top = food[i];
  for (i = 0; i < 100000; i++) free(malloc(500));
  grown = realloc(grown, 100); grown[99] = 0;
  seed = seed * 1103515245 + 12345;
  if (!setjmp(back)) jump();
  scanf("%d", &i); printf("%d", like_unset[0] < 0 && sign(fill()) == copy[0] * other.a); fflush(stdout);
  freopen("notes", "w", stdout); freopen("notes", "r", stdin); })"),
              AllOf(Not(HasSubstr("bug ")), HasSubstr("advice overflow 18"),
                    Not(HasSubstr("partly-checked"))));
}

TEST_F(Checking, KeepsWhatItCanOfASourceThatIsTooLargeToLookInto) {
  const std::string lines = replace_all(std::string(4000, '@'), "@", "\\n");
  const std::string many = replace_all(std::string(800, '@'), "@", "L ");
  EXPECT_THAT(findings_for("int main() { int n = 0; if (n = 1) puts(\"1\"); }\n#define L \"" +
                           lines + "\"\n__asm__(" + many + ");"),
              AllOf(StartsWith("bug assignment 1"), HasSubstr("advice partly-checked")));
}

TEST_F(Checking, SaysWhenABotDoesNotRepeat) {
  EXPECT_THAT(
      findings_for(
          R"(int main() { int n = 0; fread(&n, 1, 1, fopen("/dev/urandom", "r")); printf("%d", n % 4); })"),
      AllOf(StartsWith("advice unrepeatable"), Not(HasSubstr("bug "))));
}

TEST_F(Checking, ShowsABotTheSameGarbageOnEveryRun) {
  if (run({"setarch", "-R", "true"}).status != 0)
    GTEST_SKIP() << "this host has only random addresses";
  const Program program =
      build(R"(unsigned long garbage(void) { unsigned long left[2000], sum = 0; int i;
  for (i = 0; i < 2000; i++) sum = sum * 31 + left[i];
  return sum; }
int main() { int n; scanf("%i", &n); printf("%lu %p", garbage(), malloc(9)); })");
  for (const RunnerKind kind : {RunnerKind::rewind, RunnerKind::fresh}) {
    const std::string first = runner_for(program, kind)->run("1", 0).output;
    std::vector<Descriptor> others(100);  // so that the program's file gets a longer number
    for (Descriptor& each : others) each = program.open();
    EXPECT_EQ(runner_for(program, kind)->run("1", 0).output, first);
  }
}

}  // namespace
}  // namespace snakepit
