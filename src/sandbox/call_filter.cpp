#include "sandbox/call_filter.h"

#include <fcntl.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <initializer_list>
#include <memory>
#include <stdexcept>

#include "sandbox/pipe.h"

namespace snakepit {
namespace {

using Names = std::initializer_list<const char*>;
using Tests = std::initializer_list<scmp_arg_cmp>;

constexpr scmp_arg_cmp equals(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_EQ, value, 0};
}
constexpr scmp_arg_cmp below(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_LT, value, 0};
}
constexpr scmp_arg_cmp masked(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class Builder {
 public:
  Builder() : context_(seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release) {
    succeed(context_ ? 0 : -ENOMEM);
    // Another architecture's call numbers would get past the list.
    succeed(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
    constexpr std::uint32_t kBinarySearch = 2;
    succeed(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, kBinarySearch));
  }

  void allow(Names names, Tests tests = {}) { add(SCMP_ACT_ALLOW, names, tests); }
  void fail_with(std::uint32_t error, Names names) { add(SCMP_ACT_ERRNO(error), names, {}); }

  std::vector<sock_filter> finish() {
    const Descriptor file = memory_file();
    succeed(seccomp_export_bpf(context_.get(), file.get()));
    const auto bytes = static_cast<std::size_t>(lseek(file.get(), 0, SEEK_END));
    std::vector<sock_filter> program(bytes / sizeof(sock_filter));
    checked(pread(file.get(), program.data(), bytes, 0), "read the system call filter");
    return program;
  }

 private:
  static void succeed(int result) {
    errno = -result;
    checked(result, "build the system call filter");
  }

  void add(std::uint32_t action, Names names, Tests tests) {
    for (const char* name : names) {
      const int number = seccomp_syscall_resolve_name(name);
      if (number < 0) continue;  // this architecture has no such call
      succeed(seccomp_rule_add_array(context_.get(), action, number,
                                     static_cast<unsigned>(tests.size()), tests.begin()));
    }
  }

  std::unique_ptr<void, void (*)(void*)> context_;
};

// Landlock decides which files. It does not cover chmod, chown, utime, xattrs or locks, so those
// are out.
void allow_files(Builder& filter) {
  filter.allow({"read",       "write",     "readv",      "writev",     "pread64",  "pwrite64",
                "lseek",      "close",     "dup",        "dup2",       "dup3",     "creat",
                "ftruncate",  "fsync",     "fdatasync",  "getdents64", "getcwd",   "fstat",
                "stat",       "lstat",     "newfstatat", "statx",      "access",   "faccessat",
                "faccessat2", "readlink",  "readlinkat", "unlink",     "unlinkat", "rename",
                "renameat",   "renameat2", "umask",      "poll",       "ppoll",    "select",
                "pselect6",   "execve",    "execveat"});
  // Before Linux 6.2, Landlock lets O_RDONLY | O_TRUNC empty a file that may only be read.
  for (const auto& [name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
    filter.allow({name}, {masked(flags, O_TRUNC, 0)});
    filter.allow({name}, {masked(flags, O_ACCMODE, O_WRONLY)});
    filter.allow({name}, {masked(flags, O_ACCMODE, O_RDWR)});
  }
  static_assert(F_DUPFD == 0 && F_SETFL == 4);  // with F_GETFD, F_SETFD and F_GETFL in between
  filter.allow({"fcntl"}, {below(1, F_SETFL + 1)});
  filter.allow({"fcntl"}, {equals(1, F_DUPFD_CLOEXEC)});
}

void allow_memory(Builder& filter) {
  filter.allow({"brk", "mmap", "munmap", "mremap", "mprotect", "mincore", "msync"});
  filter.allow({"madvise"}, {below(2, MADV_NOHUGEPAGE + 1)});
  // A shared futex on a page of libc would be a line between two bots.
  filter.allow({"futex"}, {masked(1, FUTEX_PRIVATE_FLAG, FUTEX_PRIVATE_FLAG)});
}

void allow_own_signals_and_clocks(Builder& filter) {
  filter.allow(
      {"rt_sigaction",    "rt_sigprocmask", "rt_sigreturn",  "rt_sigpending",   "rt_sigsuspend",
       "rt_sigtimedwait", "sigaltstack",    "pause",         "restart_syscall", "alarm",
       "setitimer",       "getitimer",      "timer_settime", "timer_gettime",   "timer_delete",
       "nanosleep",       "time",           "gettimeofday",  "times",           "getrusage"});
  filter.allow({"kill", "tgkill"}, {equals(0, kOwnPidMark)});
  // Negative clock numbers name other processes.
  filter.allow({"clock_gettime", "clock_getres", "clock_nanosleep", "timer_create"},
               {below(0, 16)});
}

void allow_start_up(Builder& filter) {
  filter.allow({"exit", "exit_group", "arch_prctl", "set_tid_address", "set_robust_list",
                "getrandom", "uname", "sysinfo", "getpid", "gettid", "getppid", "getpgrp", "getuid",
                "geteuid", "getgid", "getegid", "getrlimit", "sched_yield"});
  // libc tries these first, and takes an older way only on ENOSYS.
  filter.fail_with(ENOSYS, {"clone3", "rseq", "openat2", "close_range"});
}

// What the runtimes of Java and JavaScript need besides.
void allow_threads_and_event_loops(Builder& filter) {
  constexpr std::uint64_t kThread = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND |
                                    CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS |
                                    CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID;
  filter.allow({"clone"}, {equals(0, kThread)});
  // Joining a thread waits on a shared futex. With no way to wake one, that tells nobody anything.
  for (const std::uint64_t wait : {FUTEX_WAIT, FUTEX_WAIT_BITSET})
    filter.allow({"futex"}, {masked(1, 0xFF, wait)});
  filter.allow({"epoll_create1", "epoll_ctl", "epoll_wait", "epoll_pwait", "eventfd2", "pipe",
                "pipe2", "sched_getaffinity", "sched_getparam", "sched_getscheduler", "getcpu"});
  filter.allow({"socketpair"}, {equals(0, AF_UNIX)});  // which nothing can connect to
  filter.allow({"prctl"}, {equals(0, PR_SET_NAME)});
  for (const std::uint64_t request : {FIONBIO, FIONREAD, FIOCLEX, FIONCLEX, TCGETS, TIOCGWINSZ})
    filter.allow({"ioctl"}, {equals(1, request)});
}

}  // namespace

bool kernel_filters_calls() {
  const std::uint32_t action = SECCOMP_RET_KILL_PROCESS;
  return syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

std::vector<sock_filter> call_filter(Role role) {
  Builder filter;
  allow_files(filter);
  allow_memory(filter);
  allow_own_signals_and_clocks(filter);
  allow_start_up(filter);
  if (role == Role::threaded_bot || role == Role::threaded_tool) {
    allow_threads_and_event_loops(filter);
  } else {
    filter.allow({"sched_getaffinity"}, {equals(0, 0)});
    filter.fail_with(ENOTTY, {"ioctl"});
  }
  if (role == Role::threaded_tool)
    filter.allow({"mkdir", "mkdirat", "rmdir", "chdir", "fchdir", "recvfrom"});
  if (role == Role::bot || role == Role::threaded_bot) {
    filter.allow({"prlimit64"}, {equals(0, 0), equals(2, 0)});
    // For the rewind runtime. A further filter can only take calls away.
    filter.allow({"seccomp"}, {equals(0, SECCOMP_SET_MODE_FILTER), equals(1, 0)});
  } else {
    filter.allow({"fork", "vfork", "wait4", "waitid", "pipe", "pipe2"});
    filter.allow({"prlimit64"}, {equals(0, 0)});
    constexpr std::uint64_t kPlainFlags =
        CSIGNAL | CLONE_VM | CLONE_VFORK | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID;
    filter.allow({"clone"}, {masked(0, ~kPlainFlags, 0)});
  }
  return filter.finish();
}

}  // namespace snakepit
