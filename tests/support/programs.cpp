#include "support/programs.h"

#include <fcntl.h>
#include <grp.h>
#include <seccomp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace snakepit {
namespace {

namespace fs = std::filesystem;

void redirect(int stream, const fs::path& path) {
  dup2(open(path.c_str(), O_RDWR | O_CLOEXEC), stream);
}

bool hide_calls(const std::vector<const char*>& names) {
  if (names.empty()) return true;
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  for (const char* name : names) {
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), seccomp_syscall_resolve_name(name), 0);
  }
  return seccomp_load(filter) == 0;
}

bool become(uid_t user) {
  return setgroups(0, nullptr) == 0 && setgid(user) == 0 && setuid(user) == 0;
}

[[noreturn]] void execute(const Words& command, const Circumstances& circumstances,
                          const fs::path& streams) {
  redirect(STDIN_FILENO, streams / "in");
  redirect(STDOUT_FILENO, streams / "out");
  redirect(STDERR_FILENO, streams / "err");
  closefrom(STDERR_FILENO + 1);
  setenv("SNAKEPIT_CACHE", TEST_CACHE, 1);
  setenv("SNAKEPIT_DEFAULT_SEED", "1", 0);  // so that no test passes by luck
  setenv("LC_ALL", "C.UTF-8", 1);
  for (const char* name : {"LANGUAGE", "NO_COLOR", "TMUX"}) unsetenv(name);
  for (const auto& [name, value] : circumstances.environment)
    setenv(name.c_str(), value.c_str(), 1);
  std::signal(SIGINT, SIG_DFL);
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  if ((circumstances.folder.empty() || chdir(circumstances.folder.c_str()) == 0) &&
      (!circumstances.user || become(*circumstances.user)) &&
      hide_calls(circumstances.missing_calls)) {
    execvp(words[0], words.data());
  }
  perror(words[0]);
  _exit(127);
}

}  // namespace

nlohmann::json Finished::json() const {
  EXPECT_EQ(status, 0) << err;
  return nlohmann::json::parse(out);
}

Running::Running(const Words& command, const Circumstances& circumstances) {
  streams_.write("in", circumstances.input);
  streams_.write("out", "");
  streams_.write("err", "");
  pid_ = fork();
  if (pid_ == 0) execute(command, circumstances, streams_.path());
}

Running::~Running() {
  if (pid_ <= 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

Finished Running::finish() {
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          contents(streams_.path() / "out"), contents(streams_.path() / "err")};
}

Finished run(const Words& command, const Circumstances& circumstances) {
  return Running(command, circumstances).finish();
}

Finished snakepit(Words arguments, const Circumstances& circumstances) {
  arguments.insert(arguments.begin(), SNAKEPIT_PROGRAM);
  return run(arguments, circumstances);
}

std::vector<pid_t> processes_in(const fs::path& folder) {
  std::vector<pid_t> found;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
    std::error_code ignored;
    const std::string name = entry.path().filename();
    if (std::isdigit(name[0]) == 0) continue;
    if (fs::read_symlink(entry.path() / "cwd", ignored)
            .string()
            .starts_with(folder.string() + "/")) {
      found.push_back(std::stoi(name));
    }
  }
  return found;
}

}  // namespace snakepit
