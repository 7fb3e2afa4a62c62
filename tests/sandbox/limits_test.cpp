// Each way for a move to go wrong gets its kind and a message that helps, under both runners.

#include "sandbox/runtime/mailbox.h"
#include "support/bot_test.h"

namespace snakepit {
namespace {

using namespace std::chrono_literals;
using testing::ContainsRegex;

constexpr Limits kCourseLimits{100ms, 256 * kMegabyte};
constexpr std::array kBothRunners{RunnerKind::rewind, RunnerKind::fresh};

struct Misdeed {
  const char* name;
  const char* code;
  const char* expected;  // a regular expression
  Limits limits = kCourseLimits;
  Language language = Language::c;
};

const std::vector<Misdeed> kMisdeeds {
  {"endless loop", "int main() {\n for (;;);\n}",
   "^timeout: was still running at mine.c:2 after [0-9]+ ms .* limit is 100 ms"},
      {"loop after the answer", R"(int main() { puts("1"); fflush(stdout); for (;;); })",
       "^timeout"},
      {"loop with signals blocked",
       "int main() { sigset_t all; sigfillset(&all); sigprocmask(SIG_BLOCK, &all, 0); for (;;); }",
       "^timeout"},
      {"a little slow", R"(int main() { while (clock() < 150000); puts("1"); })",
       "^timeout: used 1[5-9][0-9] ms"},
      {"sleep", "int main() {\n\n sleep(100);\n}",
       "^timeout: was still sleeping or waiting at mine.c:3 after 1000 ms"},
      {"stopping itself", "int main() { raise(SIGSTOP); }", "^timeout: was still sleeping"},
      {"fork bomb", "int main() { for (;;) fork(); }", "^timeout"},
      {"thread bomb",
       "void* spin(void* a) { for (;;); } int main() { pthread_t t; for (;;) pthread_create(&t, 0, "
       "spin, 0); }",
       "^timeout"},
      {"memory hog", "int main() {\n for (;;) memset(malloc(1 << 20), 1, 1 << 20);\n}",
       "^memory: asked for more than its 256 MB .*SIGSEGV.* at mine.c:2"},
      {"hog that never looks", "int main() { for (;;) malloc(100000); }", "^memory"},
      {"one huge allocation", "int main() { char* p = malloc(300 << 20); *p = 1; }", "^memory"},
      {"giving up without memory", "int main() { if (!malloc(1 << 30)) return 1; puts(\"1\"); }",
       "^memory: .* ended without a move"},
      {"huge global", "char big[300 << 20]; int main() { big[1] = 1; }",
       "^memory: its global variables take 300 MB"},
      {"a smaller limit",
       "int main() { *(char*)malloc(40 << 20) = 1; }",
       "^memory: .* 32 MB",
       {100ms, 32 * kMegabyte}},
      {"bad_alloc",
       "#include <vector>\nint main() { std::vector<char> v(1 << 30); return v[rand()]; }",
       "^memory", kCourseLimits, Language::cpp},
      {"endless recursion", "int f(int n) {\n return f(n + 1) + 1; }\nint main() { f(0); }",
       "^crash: .*SIGSEGV.* at mine.c:[12]: stack overflow"},
      {"null pointer", "int main() {\n int* p = 0;\n *p = 1;\n}",
       "^crash: crashed \\(SIGSEGV, signal 11\\) at mine.c:3: look for an array index"},
      {"scanf without ampersand", "int main() {\n int n = 0; scanf(\"%d\", n);\n}",
       "^crash: .* at mine.c:2"},
      {"assert", "int main() {\n assert(1 > 2);\n}", "^crash: .*SIGABRT.* at mine.c:2.*1 > 2"},
      {"uncaught exception", "#include <vector>\nint main() { return std::vector<int>().at(1); }",
       "^crash: .*SIGABRT.* at mine.cpp:2", kCourseLimits, Language::cpp},
      {"stdout flood", R"(int main() { for (;;) printf("spam "); })",
       "^output: printed more than 64 KB, starting with \"spam spam.*print debugging to stderr"},
      {"stderr flood", R"(int main() { for (;;) fprintf(stderr, "%9999d", 1); })", "^timeout"},
      {"big file",
       R"(int main() { FILE* f = fopen("a", "w"); for (int i = 0; i < 2000; i++) fprintf(f, "%999d", i); puts("1"); })",
       "^forbidden: kept more than 1 MB"},
      {"many files",
       R"(int main() { char name[20]; for (int i = 0;; i++) { sprintf(name, "%d", i); close(creat(name, 0)); } })",
       "^forbidden: .* 100 files"},
      {"python error", "x = 1 / 0", "^crash: ended with status 1.*ZeroDivisionError", kAmpleLimits,
       Language::python},
      {"python hog", "x = bytearray(1 << 30)", "^memory", kAmpleLimits, Language::python},
      {"python loop", "while True: pass", "^timeout", kCourseLimits, Language::python},
#if defined(__x86_64__)
      {"division by zero", "int zero;\nint main() { return 7 / zero; }",
       "^crash: .*SIGFPE.* at mine.c:2: look for a division"},
      {"a call of another architecture", "int main() { syscall(0x40000000 | SYS_getpid); }",
       "^forbidden: .*SIGSYS"},
#endif
};

class Misbehaving : public BotTest, public testing::WithParamInterface<Misdeed> {};

TEST_P(Misbehaving, FaultsWithAMessageThatHelps) {
  const Misdeed& bot = GetParam();
  const Program program =
      build((bot.language == Language::python ? "" : kUsualHeaders) + bot.code, bot.language);
  for (const RunnerKind kind : kBothRunners) {
    const Outcome outcome = runner_for(program, kind, bot.limits)->run("5 6\n", 0);
    EXPECT_THAT(trouble_in(outcome), ContainsRegex(bot.expected));
    EXPECT_LE(outcome.log.size(), kMaxLogBytes);
    EXPECT_TRUE(std::filesystem::is_empty(sandbox.scratch_path()));
  }
}

INSTANTIATE_TEST_SUITE_P(Limits, Misbehaving, testing::ValuesIn(kMisdeeds), CaseName());

using LargeHost = BotTest;

TEST_F(LargeHost, DoesNotHaveItsMemoryBlamedOnABot) {
  const std::string held(kAmpleLimits.memory_bytes, 'x');
  const Program program = build("x = 1 / 0", Language::python);
  EXPECT_THAT(trouble_in(runner_for(program, RunnerKind::fresh, kAmpleLimits)->run("", 0)),
              HasSubstr("ZeroDivisionError"));
  EXPECT_EQ(held.find('y'), std::string::npos);  // or the compiler could leave it out
}

class WithinLimits : public BotTest {
 protected:
  // What each runner's bot printed on its last move. No move may go wrong.
  std::vector<std::string> last_outputs(const std::string& code, int moves,
                                        Limits limits = kAmpleLimits) {
    const Program program = build(kUsualHeaders + code);
    std::vector<std::string> outputs;
    for (const RunnerKind kind : kBothRunners) {
      const auto runner = runner_for(program, kind, limits);
      for (int move = 0; move < moves; ++move) {
        last = runner->run("", 500 + move);
        EXPECT_EQ(trouble_in(last), "");
      }
      outputs.push_back(last.output);
    }
    return outputs;
  }

  Outcome last;
};

TEST_F(WithinLimits, LogPastFourKilobytesIsDropped) {
  EXPECT_THAT(
      last_outputs(
          R"(int main() { for (int i = 0; i < 99999; i++) fputs("蛇蛇", stderr); puts("1"); })", 2),
      testing::Each("1\n"));
  EXPECT_EQ(last.log.size(), 4095U);
  EXPECT_TRUE(last.log.ends_with("蛇"));
}

TEST_F(WithinLimits, CpuTimeStartsAnewOnEachMoveAndIsMeasured) {
  const std::string code = R"(
int main() { struct timespec t; struct rusage r; struct tms s; clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t); getrusage(RUSAGE_SELF, &r); times(&s);
  printf("%d%d%d%d", clock() < 40000, t.tv_nsec < 40000000, r.ru_utime.tv_usec < 40000, s.tms_utime < 4); while (clock() < 50000); })";
  EXPECT_THAT(last_outputs(code, 4, kCourseLimits), testing::Each("1111"));
  EXPECT_GE(last.cpu, 50ms);
}

TEST_F(WithinLimits, AShortSleepIsFree) {
  EXPECT_THAT(last_outputs(R"(int main() { usleep(300000); puts("1"); })", 1, kCourseLimits),
              testing::Each("1\n"));
}

TEST_F(WithinLimits, OnlyTimeFollowsTheGame) {
  const std::string code =
      R"(int main() { struct timeval now; gettimeofday(&now, 0); printf("%ld %d %s", time(0), now.tv_sec > 1e9, getenv("SNAKEPIT_ID")); })";
  EXPECT_THAT(last_outputs(code, 3), testing::Each("502 1 2019101404"));
}

TEST_F(WithinLimits, TheFolderHoldsAllThatIsPromised) {
  const std::string code = R"(
int main() { char name[9]; int kept = 0; for (int i = 0; i < 100; i++) { sprintf(name, "%d", i); kept += !access(name, F_OK);
  int fd = open(name, O_WRONLY | O_CREAT, 0600); if (!i) ftruncate(fd, 1 << 20); close(fd); } printf("%d", kept); })";
  EXPECT_THAT(last_outputs(code, 1), testing::Each("0"));
  EXPECT_THAT(last_outputs(code, 2), testing::Each("100"));
}

TEST_F(WithinLimits, TheFolderCanBeReachedByItsFullPath) {
  const std::string code =
      R"(int main() { char path[999]; printf("%d", !!fopen(strcat(getcwd(path, 900), "/notes"), "w")); })";
  EXPECT_THAT(last_outputs(code, 1), testing::Each("1"));
}

TEST_F(WithinLimits, AWriteJustOutsideAnArrayHarmsNothing) {
  const std::string code =
      "int seen[30][40]; int main() { for (int i = -160; i < 1360; i++) seen[0][i] = -1; "
      "puts(\"1\"); }";
  EXPECT_THAT(last_outputs(code, 2), testing::Each("1\n"));
}

TEST_F(WithinLimits, ARunnerGoesOnAfterAFault) {
  const Program program = build(
      kUsualHeaders +
      R"(int n; int main() { int c = getchar(); if (c == 'c') abort(); while (c == 'l'); printf("%d", ++n); })");
  const auto runner = runner_for(program, RunnerKind::rewind, kCourseLimits);
  for (const char* input : {"c", "l"}) {
    EXPECT_NE(trouble_in(runner->run(input, 0)), "");
    const Outcome next = runner->run("", 0);
    EXPECT_EQ(trouble_in(next) + next.output, "1");
  }
}

TEST_F(WithinLimits, ABotThatFakesTheEndOfItsMoveIsStoppedAndCharged) {
  if (!kCanRewind) GTEST_SKIP();
  const Program program =
      build(kUsualHeaders + R"(
extern unsigned* mailbox __asm__("_ZN8snakepit7runtime7mailboxE");
int main() { FILE* f = fopen("pid", "w"); fprintf(f, "%ld", syscall(SYS_getpid)); fclose(f); write(1, "1", 1); mailbox[)" +
            std::to_string(offsetof(runtime::Mailbox, is_rewound) / 4) + R"(] = 1; for (;;); })");
  const auto runner = runner_for(program, RunnerKind::rewind, kCourseLimits);
  ASSERT_EQ(runner->run("", 0).output, "1");
  const std::string pid =
      contents(std::filesystem::directory_iterator(sandbox.scratch_path())->path() / "pid");
  EXPECT_TRUE(eventually(
      [&] { return read_small_file("/proc/" + pid + "/stat").find(") Z") != std::string::npos; }));
  EXPECT_EQ(runner->run("", 0).reruns, 1) << "one of the few that a match has";
}

// The raw system call stands for a wait for a core: the runtime sees neither.
TEST_F(WithinLimits, ClocksGoByCpuTimeAndSleepsAlone) {
  const Program program = build(kUsualHeaders + R"(
#include <poll.h>
#include <sys/timeb.h>
#include <chrono>
#include <thread>
#include <vector>
std::vector<double> all() {
  timeval day; gettimeofday(&day, 0); timespec utc, raw; timespec_get(&utc, TIME_UTC); clock_gettime(CLOCK_MONOTONIC_RAW, &raw);
  timeb old; ftime(&old);
  return {day.tv_sec * 1e3 + day.tv_usec / 1e3, utc.tv_sec * 1e3 + utc.tv_nsec / 1e6, raw.tv_sec * 1e3 + raw.tv_nsec / 1e6,
          old.time * 1e3 + old.millitm, times(0) * 10.0, std::chrono::steady_clock::now().time_since_epoch().count() / 1e6,
          std::chrono::system_clock::now().time_since_epoch().count() / 1e6};
}
int main() { auto before = all(); timespec wait{0, 400000000};
  syscall(SYS_nanosleep, &wait, 0);
  usleep(20000); poll(0, 0, 20); std::this_thread::sleep_until(std::chrono::steady_clock::now() + std::chrono::milliseconds(20));
  for (clock_t start = clock(); clock() < start + 40000;);
  auto after = all(); for (int i = 0; i < 7; i++) printf("%d", after[i] - before[i] > 85 && after[i] - before[i] < 300); })",
                                Language::cpp);
  for (const RunnerKind kind : {RunnerKind::rewind, RunnerKind::fresh})
    EXPECT_EQ(runner_for(program, kind)->run("", 0).output, "1111111");
}

TEST_F(WithinLimits, ATimeoutInDoubtIsPlayedAgainFromTheSameFolder) {
  const Program program = build(kUsualHeaders + R"(
int main() { FILE* notes = fopen("notes", "a"); fputs("x", notes); fclose(notes);
  int n = 0; scanf("%d", &n); if (n) { usleep(20000); while (clock() < 40000); } puts("1"); })");
  const auto runner = runner_for(program, RunnerKind::rewind, {20ms, 256 * kMegabyte, 100});
  EXPECT_EQ(runner->run("0", 0).reruns, 0);
  std::vector<int> reruns;
  for (int move = 0; move < 5; ++move) {
    const Outcome outcome = runner->run("1", 0);
    EXPECT_THAT(trouble_in(outcome), HasSubstr("timeout"));
    reruns.push_back(outcome.reruns);
  }
  EXPECT_THAT(reruns, ElementsAre(2, 2, 2, 2, 0));
  EXPECT_EQ(runner->files(), (Files{{"notes", "xxxxxx"}}));
}

}  // namespace
}  // namespace snakepit
