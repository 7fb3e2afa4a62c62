#include "sandbox/process.h"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <sstream>

#include "core/files.h"

namespace snakepit {
namespace {

Duration duration_of(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

std::string proc_file(pid_t pid, std::string_view name) {
  return read_small_file(fmt::format("/proc/{}/{}", pid, name));
}

std::size_t second_number(const std::string& text) {
  std::size_t first = 0;
  std::size_t second = 0;
  std::istringstream(text) >> first >> second;
  return second;
}

}  // namespace

Process::Process(pid_t pid, Descriptor pidfd) : pid_(pid), pidfd_(std::move(pidfd)) {
  clock_getcpuclockid(pid, &cpu_clock_);
}

Process::~Process() {
  if (pidfd_) finish();
}

// The ID cannot pass to another process before `finish` has collected it.
void Process::signal(int number) const {
  kill(pid_, number);
}

Process::Exit Process::finish() {
  kill(-pid_, SIGKILL);
  int status = 0;
  rusage usage{};
  while (wait4(pid_, &status, 0, &usage) < 0 && errno == EINTR) continue;
  pidfd_.reset();
  // A child's peak outlives its exec, so it is at least what ours was when it started.
  rusage ours{};
  getrusage(RUSAGE_SELF, &ours);
  if (usage.ru_maxrss < ours.ru_maxrss + ours.ru_maxrss / 10) usage.ru_maxrss = 0;
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .cpu = duration_of(usage.ru_utime) + duration_of(usage.ru_stime),
          .peak_bytes = static_cast<std::size_t>(usage.ru_maxrss) * kKilobyte};
}

Duration Process::cpu_time() const {
  timespec used{};
  clock_gettime(cpu_clock_, &used);
  return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec);
}

std::size_t Process::resident_bytes() const {
  return second_number(proc_file(pid_, "statm")) * static_cast<std::size_t>(getpagesize());
}

std::size_t Process::thread_count() const {
  struct stat tasks {};
  stat(fmt::format("/proc/{}/task", pid_).c_str(), &tasks);
  return std::max<std::size_t>(tasks.st_nlink, 2) - 2;  // "." and ".."
}

Process::Scheduling Process::scheduling() const {
  Scheduling all;
  std::error_code error;
  for (std::filesystem::directory_iterator task(fmt::format("/proc/{}/task", pid_), error);
       !error && task != end(task); task.increment(error)) {
    // The state goes first: if it sleeps now, its last wait for a core is in the total.
    const std::string stat = read_small_file(task->path() / "stat");  // "PID (NAME) STATE ..."
    const std::string state = stat.substr(std::min(stat.rfind(')'), stat.size()), 3);
    all.wants_cpu = all.wants_cpu || state == ") R";
    all.waits_for_disk = all.waits_for_disk || state == ") D";
    all.waited_for_cpu += Duration(second_number(read_small_file(task->path() / "schedstat")));
  }
  return all;
}

}  // namespace snakepit
