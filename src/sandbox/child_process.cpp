#include "sandbox/child_process.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "sandbox/memory_file.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxChildBytes = 512 * kMegabyte;  // beyond what it has from us
constexpr unsigned kChildClockFactor = 10;

// Our handlers would act as if the parent had got the signal.
void reset_child_signals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

void limit_child(std::chrono::seconds cpu) {
  const auto limit = [](auto resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);  // fails only where the limit is lower already
  };
  const auto page_bytes = static_cast<rlim_t>(sysconf(_SC_PAGESIZE));
  limit(RLIMIT_AS, std::stoull(read_small_file("/proc/self/statm")) * page_bytes + kMaxChildBytes);
  limit(RLIMIT_CPU, static_cast<rlim_t>(cpu.count()));
  limit(RLIMIT_CORE, 0);
  // It may wait for a lock that another thread held at the fork.
  alarm(kChildClockFactor * static_cast<unsigned>(cpu.count()));
}

// Other threads wait for the ends of their pipes and sockets, so the child holds none of them.
void keep_only(const MemoryFile& input, const MemoryFile& output) {
  const int above = checked(fcntl(output.number(), F_DUPFD, 3), "copy a descriptor");
  checked(dup2(input.number(), STDIN_FILENO), "copy a descriptor");
  checked(dup2(above, STDOUT_FILENO), "copy a descriptor");
  closefrom(STDERR_FILENO);
}

}  // namespace

std::string convert_in_child(std::string_view bytes, std::chrono::seconds cpu,
                             const std::function<std::string(const char* path)>& convert) {
  const MemoryFile input(bytes);
  const MemoryFile output;
  const pid_t child = checked(fork(), "start a process");
  if (child == 0) {
    try {
      reset_child_signals();
      keep_only(input, output);
      limit_child(cpu);
      write_all(STDOUT_FILENO, convert("/proc/self/fd/0"), "write a file in memory");
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
  return read_file(output.path(), kMaxChildBytes);
}

}  // namespace snakepit
