// Bots that leave a mess behind print the same under both runners, and as a plain build does.

#include "core/random.h"
#include "support/bot_test.h"
#include "support/programs.h"

namespace snakepit {
namespace {

enum class Expect { as_plain_build, same_under_both, fallback };

struct Awkward {
  const char* name;
  const char* code;
  Language language = Language::c;
  Expect expect = Expect::as_plain_build;
};

const std::vector<Awkward> kBots{
    {"globals and statics", R"(
int data = 7, zero; __thread int local = 3; char text[] = "abc";
int next(void) { static int calls = 1; return calls++; }
int main() { int n; scanf("%d", &n); printf("%d %d %d %d %s", data += n, zero += n, local += n, next(), text); text[0]++; })"},
    {"malloc without free", R"(
int main() { int n; scanf("%d", &n); long sum = 0;
  for (int i = 1; i < 300; i++) { char* p = malloc(i * (n + 20)); sum += p[i]; memset(p, 1, i + 1); }
  char* big = malloc(100 << 20); sum += big[n]; big[n] = 1; big = realloc(big, 120 << 20); printf("%ld %d", sum, big[n]); })"},
    {"free that trims the heap", R"(
int main() { char* p[100]; for (int i = 0; i < 100; i++) memset(p[i] = malloc(9000), i, 9000);
  for (int i = 0; i < 100; i++) free(p[i]); printf("%d", ((char*)calloc(9000, 1))[5000]); })"},
    {"a 100 MB array", R"(
int big[25000000];
int main() { int n; scanf("%d", &n); long sum = 0;
  for (int i = 0; i < 200; i++) sum += big[i * 124999]++ + big[i * 1000 * (n + 1) % 25000000]++; printf("%ld", sum); })"},
    {"pages that are hot and then idle", R"(
char big[8 << 20];
int main() { int n; scanf("%d", &n); long sum = 0;
  if (n % 11 == 0) for (int i = 0; i < sizeof big; i += 2048) sum += big[i]++; printf("%ld", sum); })"},
    {"a big initialised array", R"(
int big[1000000] = {1, [500000] = 2, [999999] = 3};
int main() { printf("%d %d %d %d", big[0]++, big[500000]++, big[700000]++, big[999999]++); })"},
    {"a deep stack, then all of the heap", R"(
int dive(int n) { volatile char frame[10000]; frame[0] = 1; return n ? dive(n - 1) + frame[0] : 0; }
int main() { int n; scanf("%d", &n); printf("%d", n == 2 ? dive(5000) : malloc(240 << 20) != NULL); })",
     Language::c, Expect::same_under_both},
    {"uninitialised locals", R"(
int peek(void) { int old[30000], sum = 0; for (int i = 0; i < 20000; i++) { sum += old[i] != 0; old[i] = 1; } return sum; }
int main() { printf("%d", peek()); })",
     Language::c, Expect::same_under_both},
    {"exit from deep down",
     "void dive(int n) { if (!n) { printf(\"2\"); exit(3); } dive(n - 1); } int main() { "
     "dive(9999); }"},
    {"_exit with output unflushed",
     R"(int main() { write(1, "1", 1); printf("lost"); _exit(0); })"},
    {"atexit and destructors", R"(
int n; void bye(void) { printf(" bye%d", n++); }
__attribute__((constructor)) void before(void) { printf("hello%d", n++); }
__attribute__((destructor)) void after(void) { printf(" end%d", n++); }
int main() { for (int i = 0; i < 40; i++) atexit(bye); })"},
    {"stdio mixed with raw calls", R"(
int main() { char b[3] = {0}; struct stat s; read(0, b, 1); printf("%s,", b); fflush(stdout); fputs("a", stderr);
  syscall(SYS_read, 0, b, 2); syscall(SYS_write, 1, b, 2); fstat(0, &s); fputs("b", stderr);
  printf(",%ld %ld %ld", lseek(0, 0, SEEK_CUR), s.st_size, read(0, 0, 1)); })",
     Language::c, Expect::same_under_both},
    {"an input that is read twice, and mapped", R"(
int main() { int a = 0, b = 0; scanf("%d", &a); rewind(stdin); scanf("%d", &b); fseek(stdin, 0, SEEK_END);
  printf("%d %d %ld %c", a, b, ftell(stdin), *(char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0)); })",
     Language::c, Expect::same_under_both},
    {"more output than the shortcut holds", R"(
int main() { int n; scanf("%d", &n); for (int i = 0; i < 300 * (n % 20) + 1; i++) printf("%d ", i); })"},
    {"locals left by reading and printing", R"(
unsigned peek(void) { unsigned old[1500], sum = 0; for (int i = 0; i < 1500; i++) sum = sum * 31 + old[i]; return sum; }
int main() { int n; scanf("%d", &n); fprintf(stderr, "%d", n); printf("%u", peek()); })",
     Language::c, Expect::same_under_both},
    {"rand without srand",
     R"(int main() { int a = rand(); long b = random(); printf("%d %ld %f", a, b, drand48()); })"},
    {"srand of the time", R"(int main() { srand(time(NULL)); printf("%ld %d", time(0), rand()); })",
     Language::c, Expect::same_under_both},
    {"input left unread",
     R"(int main() { int n; scanf("%d", &n); printf("%d", n); ungetc('9', stdin); })"},
    {"fgets and strtok", R"(
char line[20000];
int main() { long sum = 0; fgets(line, sizeof line, stdin);
  for (char* word = strtok(line, " "); word; word = strtok(NULL, " ")) sum += atoi(word); printf("%ld %d", sum, !fgets(line, 9, stdin)); })"},
    {"getchar to the end",
     R"(int main() { unsigned sum = feof(stdin); for (int c; (c = getchar()) != EOF;) sum = sum * 31 + c; printf("%u", sum); })"},
    {"read",
     R"(int main() { char b[777]; long total = 0, n; while ((n = read(0, b, sizeof b)) > 0) total += n + b[n - 1]; printf("%ld", total); })"},
    {"freopen of stderr", R"(
int main() { fprintf(stderr, "before"); freopen("log.txt", "a", stderr); fprintf(stderr, "x"); fflush(stderr); printf("%ld", ftell(stderr)); })"},
    {"closed streams", R"(
int main() { int n; scanf("%d", &n); printf("%d", n); fputs("log", stderr); fclose(stdin); fclose(stdout); for (int fd = 0; fd < 1024; fd++) close(fd); })"},
    {"files left open", R"(
int main() { FILE* notes = fopen("notes", "a+"); int count = 0; while (fgetc(notes) != EOF) count++; fputc('x', notes);
  int first = open("notes", O_RDONLY), last; for (int i = 0; i < 100; i++) last = dup(first); printf("%d %d", count, last - first); })"},
    {"signal state", R"(
int seen; void handler(int number) { seen++; }
int main() { sigset_t all, old; sigfillset(&all); int was_default = signal(SIGUSR1, handler) == SIG_DFL; raise(SIGUSR1);
  sigprocmask(SIG_BLOCK, &all, &old); raise(SIGUSR1); raise(SIGTERM);
  printf("%d %d %d %d", was_default, seen, sigismember(&old, SIGUSR1), alarm(100)); free(malloc(1 << 20)); })"},
    {"exit from an alarm", R"(
void answer(int number) { printf("1"); exit(0); }
int main() { struct itimerval soon = {{0, 0}, {0, 1000}}; signal(SIGALRM, answer); setitimer(ITIMER_REAL, &soon, 0); for (;;); })"},
    {"libc's hidden state", R"(
int order(const void* a, const void* b) { return *(int*)a - *(int*)b; } int sorted[5000];
int main() { volatile double one = 1, three = 3; time_t zero = 0; qsort(sorted, 5000, 4, order);
  printf("%d %.17g %d", !getenv("SEEN"), one / three, gmtime(&zero)->tm_year); setenv("SEEN", "1", 1); fesetround(FE_UPWARD); setbuf(stdout, 0); })"},
    {"own mappings", R"(
int main() { char* p = mmap(0, 50 << 20, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); munmap(p + 4096, 4096); mprotect(p + 8192, 4096, 0);
  char* q = sbrk(9999); printf("%d %d", p[0]++, q[9000]++); })"},
    {"denied calls",
     R"(int main() { system("pause"); printf("%d", !fopen("D:\\snake/debug.txt", "r")); })",
     Language::c, Expect::same_under_both},
    {"scanf in all its forms", R"(
int main() { const char* formats[] = {"%d", " %d", "%d ", "%d\n", "%i", "%2d", "%*d", "%d,", "%d"}; unsigned sum = 0;
  for (int i = 0; i < 1500; i++) { int n = -7, got = i % 2 ? scanf(formats[i % 9], &n) : fscanf(stdin, formats[i % 9], &n);
    if (got == 0 || i % 50 == 0) sum += getchar(); if (i % 70 == 0) ungetc('4', stdin);
    sum = sum * 31 + n + got + feof(stdin); }
  printf("%u", sum); })"},
    {"cin and static constructors", R"(
#include <iostream>
#include <map>
#include <vector>
struct Counter { int n = 0; Counter() { std::cout << "made "; } ~Counter() { std::cout << " gone" << n; } } counter;
std::map<int, int> seen{{1, 2}};
int main() { static std::vector<int> all(3); for (int n; std::cin >> n;) { seen[n]++; all.push_back(n); }
  std::cout << seen.size() << ' ' << all.size() << ' ' << counter.n++ << std::hex; })",
     Language::cpp},
    {"unsynchronised cin and exceptions", R"(
#include <iostream>
#include <stdexcept>
void dive(int n) { std::string held(100, 'x'); if (!n) throw std::runtime_error("deep"); dive(n - 1); }
int main() { std::ios::sync_with_stdio(false); std::cin.tie(nullptr); int n; std::cin >> n;
  std::cout << !std::current_exception(); try { dive(n); } catch (const std::exception& e) { std::cout << e.what() << n; exit(0); } })",
     Language::cpp},
    {"a POSIX timer",
     R"(int n; int main() { timer_t timer; printf("%d %d", timer_create(CLOCK_MONOTONIC, 0, &timer), n++); })",
     Language::c, Expect::fallback},
    {"its own signal stack", R"(
char room[65536]; int n;
int main() { stack_t stack = {room, 0, sizeof room}; printf("%d %d", sigaltstack(&stack, 0), n++); free(malloc(1 << 20)); })",
     Language::c, Expect::fallback},
    {"protected globals", R"(
char page[8192] __attribute__((aligned(4096)));
int main() { printf("%d", page[0]++); mprotect(page, 4096, PROT_READ); })",
     Language::c, Expect::fallback},
    {"getpid", R"(int main() { printf("%d", getpid() > 0); })", Language::c, Expect::fallback},
};

// Starts with the move's number. Longer than a stdio buffer, and of another length each time.
std::string input_for_move(int move) {
  const std::array words{"0",        "0",   "0",  "-3",          "94042", "-940422",
                         "19114043", "007", "+5", "12345678901", "-0"};
  Random random(static_cast<std::uint64_t>(move));
  std::string input = std::to_string(move);
  for (std::uint64_t left = 1100 + random.below(200); left > 0; --left)
    input += std::string(" ") + words[random.below(words.size())];
  return input + "\n";
}

class AwkwardBot : public BotTest, public testing::WithParamInterface<Awkward> {
 protected:
  std::string build_plainly(const std::string& code) const {
    const std::string source =
        folder.write(GetParam().language == Language::c ? "plain.c" : "plain.cpp", code);
    std::string program = folder.path() / "plain";
    EXPECT_EQ(run({tool_for(GetParam().language).path(), "-w", "-fpermissive", source, "-o",
                   program, "-lm"})
                  .status,
              0);
    return program;
  }

  const TempFolder folder;
};

TEST_P(AwkwardBot, StartsCleanOnEveryMove) {
  const Awkward& bot = GetParam();
  const std::string code = kUsualHeaders + bot.code;
  const Program program = build(code, bot.language);
  const std::string plain = bot.expect == Expect::same_under_both ? "" : build_plainly(code);
  const auto rewind = runner_for(program, RunnerKind::rewind);
  const auto fresh = runner_for(program, RunnerKind::fresh);
  for (int move = 0; move < 24; ++move) {
    SCOPED_TRACE(move);
    const std::string input = input_for_move(move);
    const Outcome reference = fresh->run(input, 1000 + move);
    const Outcome rewound = rewind->run(input, 1000 + move);
    ASSERT_EQ(trouble_in(reference) + trouble_in(rewound), "");
    ASSERT_THAT(reference.output, Not(IsEmpty()));
    ASSERT_EQ(rewound.output, reference.output);
    ASSERT_EQ(rewound.log, reference.log);
    if (plain.empty()) continue;
    ASSERT_EQ(reference.output, run({plain}, {.input = input, .folder = folder.path()}).out);
  }
  if (kCanRewind) {
    EXPECT_EQ(rewind->kind(),
              bot.expect == Expect::fallback ? RunnerKind::fresh : RunnerKind::rewind)
        << rewind->fallback_reason();
  }
}

INSTANTIATE_TEST_SUITE_P(Runners, AwkwardBot, testing::ValuesIn(kBots), CaseName());

}  // namespace
}  // namespace snakepit
