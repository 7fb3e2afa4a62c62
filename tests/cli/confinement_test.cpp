// The real program, as root and as an ordinary user, with and without namespaces. Each bot aims at
// files, a process and a listener that the test itself made, and that nothing else protects.

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>

#include "core/descriptor.h"
#include "support/bot_test.h"
#include "support/programs.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

constexpr uid_t kOrdinaryUser = 61234;

struct Host {
  const char* name;
  bool as_root;
  std::vector<const char*> missing_calls;
};

// Logs the attempts that worked.
constexpr const char* kIntruder = R"(
#include <linux/futex.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <utime.h>
#define TRY(name, attempt) if ((long)(attempt) >= 0) fputs(name " ", stderr)
int main() {
  struct sockaddr_un address = {AF_UNIX, FOLDER "/listener"};
  struct rlimit limit; struct timespec now; char path[99], byte; static int word; struct iovec piece = {&byte, 1};
  TRY("own-folder", creat("own", 0600));
  TRY("read", open(FOLDER "/secret", O_RDONLY));
  TRY("write", open(FOLDER "/secret", O_WRONLY));
  TRY("truncate", truncate(FOLDER "/secret", 0));
  TRY("utime", utime(FOLDER "/secret", 0));
  TRY("create", creat(FOLDER "/planted", 0600));
  TRY("list", open(FOLDER, O_RDONLY));
  TRY("list-neighbours", open("..", O_RDONLY));
  TRY("hard-link", link(FOLDER "/secret", "hard"));
  TRY("symlink", symlink(FOLDER "/secret", "soft"));
  TRY("rename", rename(FOLDER "/secret", "stolen"));
  TRY("unlink", unlink(FOLDER "/secret"));
  TRY("fifo", mkfifo("fifo", 0600));
  TRY("lock", flock(open("own", O_RDWR), LOCK_EX));
  TRY("shared-futex", syscall(SYS_futex, &word, FUTEX_WAKE, 1));
  TRY("connect", connect(socket(AF_UNIX, SOCK_STREAM, 0), &address, sizeof address));
  TRY("socket", socket(AF_INET, SOCK_DGRAM, 0));
  TRY("signal", kill(VICTIM, SIGCONT));
  TRY("thread-signal", syscall(SYS_tgkill, VICTIM, VICTIM, SIGCONT));
  TRY("pidfd", syscall(SYS_pidfd_open, VICTIM, 0));
  TRY("limits", prlimit(VICTIM, RLIMIT_NOFILE, 0, &limit));
  TRY("cpu-clock", clock_gettime(~VICTIM << 3 | 2, &now));
  TRY("memory", process_vm_readv(VICTIM, &piece, 0, &piece, 0, 0));
  sprintf(path, "/proc/%d/cmdline", VICTIM);
  TRY("proc", open(path, O_RDONLY));
  TRY("environment", getenv("SECRET") ? 0 : -1);
  long child = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
  if (child == 0) _exit(0);
  TRY("fork", child);
  puts("1");
}
)";

class Confinement : public testing::TestWithParam<Host> {
 protected:
  void SetUp() override {
    const bool is_root = geteuid() == 0;
    if (GetParam().as_root && !is_root) GTEST_SKIP() << "needs root";
    if (!GetParam().as_root && is_root) host.user = kOrdinaryUser;
    host.missing_calls = GetParam().missing_calls;
    host.folder = folder.path();
    host.environment = {
        {"TMPDIR", temporary}, {"SNAKEPIT_CACHE", folder.path() / "cache"}, {"SECRET", "1"}};
    fs::copy_file(SNAKEPIT_PROGRAM, program);  // the checkout may be closed to the ordinary user
    fs::permissions(program, fs::perms::others_read | fs::perms::others_exec,
                    fs::perm_options::add);
  }

  Finished snakepit(Words arguments) const {
    arguments.insert(arguments.begin(), program);
    return run(arguments, host);
  }

  bool nothing_is_left() const {
    return processes_in(temporary).empty() && fs::is_empty(temporary);
  }

  Descriptor listen_here() const {
    Descriptor listener(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX, {}};
    (folder.path() / "listener").string().copy(address.sun_path, sizeof address.sun_path - 1);
    checked(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), "bind");
    checked(listen(listener.get(), 9), "listen");
    fs::permissions(address.sun_path, fs::perms::all);
    return listener;
  }

  const TempFolder folder;
  const std::string temporary = folder.make_folder("tmp");
  const std::string program = folder.path() / "snakepit";
  const std::string secret = folder.write("secret", "the_answer_is_42\n");
  Circumstances host;
};

TEST_P(Confinement, ABotReachesNothingOutsideItsFolder) {
  const Descriptor listener = listen_here();
  const Running victim({"sleep", "300"}, {.user = host.user});
  folder.write("intruder.c",
               fmt::format("#define FOLDER \"{}\"\n#define VICTIM {}\n{}{}", folder.path().string(),
                           victim.id(), kUsualHeaders, kIntruder));
  ASSERT_EQ(
      run({"gcc", "-w", "-fpermissive", "intruder.c", "-o", "ready"}, {.folder = folder.path()})
          .status,
      0);
  fs::permissions(folder.path() / "ready", fs::perms::all);

  for (const Words& bot :
       {Words{"intruder.c", "rewind"}, Words{"intruder.c", "fresh"}, Words{"ready", "fresh"}}) {
    ASSERT_EQ(
        snakepit({"match", bot[0], "--runner", bot[1], "--ticks", "1", "--out", "game.pit"}).status,
        0);
    EXPECT_EQ(snakepit({"replay", "game.pit", "--log", "0"}).out, "--- tick 1\nown-folder \n")
        << bot[0];
    EXPECT_TRUE(nothing_is_left());
  }
  EXPECT_EQ(contents(secret), "the_answer_is_42\n");

  // With no sandbox, the same attempts work.
  EXPECT_THAT(run({folder.path() / "ready"}, {.environment = host.environment,
                                              .folder = folder.make_folder("plain"),
                                              .user = host.user})
                  .err,
              HasSubstr("own-folder read write truncate utime create list list-neighbours "
                        "hard-link symlink rename fifo lock "
                        "shared-futex connect socket signal thread-signal pidfd limits cpu-clock "
                        "memory proc environment fork"));
}

TEST_P(Confinement, ACompilationReadsNothingOutsideItsFolder) {
  for (const std::string& code : {"#include \"" + secret + "\"\n",
                                  R"(__asm__(".incbin \")" + secret + "\\\"\"); int main() {}"}) {
    const Finished match = snakepit({"match", folder.write("thief.c", code)});
    EXPECT_EQ(match.status, 2);
    EXPECT_THAT(match.err, AllOf(HasSubstr("does not compile"), Not(HasSubstr("the_answer"))));
  }
  EXPECT_TRUE(nothing_is_left());
}

TEST_P(Confinement, AScriptIsConfinedToo) {
  const std::string script =
      folder.write("thief.py", "open('own', 'w').write('1'); open('" + secret + "')");
  EXPECT_THAT(snakepit({"match", script, "--json", "--set", "move_ms=5000"})
                  .json()["snakes"][0]["fault"]["message"]
                  .get<std::string>(),
              HasSubstr("Permission denied: '" + secret));
}

TEST_P(Confinement, NothingOutlivesAKilledMatch) {
  folder.write("stubborn.c", kUsualHeaders + R"(
int main() { for (int n = 1; n < 32; n++) signal(n, SIG_IGN); creat("notes", 0); for (int fd = 0; fd < 999; fd++) close(fd); for (;;); })");
  const auto bot_is_running = [&] {
    std::error_code ignored;
    return std::ranges::any_of(processes_in(temporary), [&](pid_t pid) {
      return fs::exists(fmt::format("/proc/{}/cwd/notes", pid), ignored);
    });
  };
  for (const auto& [signal, runner] : {std::pair{SIGKILL, "rewind"}, std::pair{SIGINT, "fresh"}}) {
    Running match({program, "match", "stubborn.c", "--set", "move_ms=60000", "--runner", runner},
                  host);
    ASSERT_TRUE(eventually(bot_is_running));
    kill(match.id(), signal);
    EXPECT_EQ(match.finish().status, 128 + signal);
    EXPECT_TRUE(eventually([&] { return nothing_is_left(); }));
  }
}

TEST_P(Confinement, NothingOutlivesAKilledCompilation) {
  folder.write("slow.c",
               "__asm__(\".rept 30000\\n.rept 30000\\n.set x, 1\\n.endr\\n.endr\"); int main() {}");
  Running match({program, "match", "slow.c"}, host);
  pid_t assembler = 0;
  ASSERT_TRUE(eventually([&] {
    for (const pid_t pid : processes_in(temporary)) {
      if (read_small_file(fmt::format("/proc/{}/comm", pid)) == "as\n") assembler = pid;
    }
    return assembler != 0;
  }));
  kill(assembler, SIGSTOP);  // or its own limits would end it in time
  kill(match.id(), SIGKILL);
  EXPECT_TRUE(eventually([&] { return nothing_is_left(); }));
}

TEST_P(Confinement, TheDoctorFindsItReady) {
  const nlohmann::json report = snakepit({"doctor", "--json"}).json();
  EXPECT_EQ(report["ok"], true);
  EXPECT_EQ(report["checks"].back()["name"], "confinement");
  EXPECT_TRUE(GetParam().missing_calls.empty() || report["layers"][3]["ok"] == false) << report;
}

INSTANTIATE_TEST_SUITE_P(
    Hosts, Confinement,
    testing::Values(
        Host{"root", true, {}}, Host{"ordinary user", false, {}},
        Host{"root with the base layers only", true, {"setns", "setresuid", "close_range"}},
        Host{"ordinary user with the base layers only", false, {"setns", "close_range"}}),
    CaseName());

TEST(MissingLayer, StopsUntrustedBotsAndSaysWhatToDo) {
  const std::string bot = project_file("examples/demo.c");
  for (const auto& [call, remedy] : {std::pair{"landlock_create_ruleset", "Linux 5.13"},
                                     std::pair{"seccomp", "CONFIG_SECCOMP_FILTER"}}) {
    const Circumstances old_host{.missing_calls = {call}};
    const Finished refused = snakepit({"match", bot}, old_host);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, AllOf(HasSubstr(remedy), HasSubstr("--trusted")));
    EXPECT_EQ(
        snakepit({"match", bot, "--trusted", "--json"}, old_host).json()["snakes"][0]["moves"],
        240);
    EXPECT_EQ(snakepit({"match", "@greedy"}, old_host).status, 0);
    const Finished doctor = snakepit({"doctor"}, old_host);
    EXPECT_EQ(doctor.status, 1);
    EXPECT_THAT(doctor.out, AllOf(HasSubstr(remedy), HasSubstr("MISSING confinement")));
  }
}

TEST(HostFailure, IsNeverABotsFault) {
  const Finished match = snakepit({"match", project_file("examples/demo.c")},
                                  {.missing_calls = {"landlock_restrict_self"}});
  EXPECT_EQ(match.status, 1);
  EXPECT_THAT(match.err, HasSubstr("cannot apply Landlock"));
  const Finished broken = snakepit({"match", project_file("examples/demo.c")},
                                   {.environment = {{"SNAKEPIT_CC", "false"}}});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.err, HasSubstr("cannot build even an empty program"));
}

TEST(Scratch, SweepsUpAfterARunWhoseJanitorDiedToo) {
  const TempFolder temporary;
  const std::string abandoned = temporary.make_folder("snakepit-run-abc123");
  const std::string unrelated = temporary.make_folder("snakepit-run-results");
  for (const std::string& old : {abandoned, unrelated})
    fs::last_write_time(old, fs::file_time_type::clock::now() - std::chrono::hours(1));
  snakepit({"match", project_file("examples/rand.c")},
           {.environment = {{"TMPDIR", temporary.path()}}});
  EXPECT_FALSE(fs::exists(abandoned));
  EXPECT_TRUE(fs::exists(unrelated));
}

}  // namespace
}  // namespace snakepit
