#include "sandbox/launch.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/close_range.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "sandbox/call_filter.h"
#include "sandbox/child.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {
namespace {

struct ResourceLimit {
  int resource;
  rlimit value;
};

// All that the child needs, made beforehand since it cannot allocate.
struct Child {
  const Launch& request;
  const Identity& identity;
  pid_t parent;
  std::vector<int> descriptors;  // and last, the executable
  std::vector<ResourceLimit> limits;
  std::vector<sock_filter> filter;
  std::vector<const char*> arguments;
  std::vector<const char*> environment;
  const char* failed_step = nullptr;
  int error = 0;
};

IN_CHILD bool lead_own_group(Child& /*child*/) {
  return syscall(SYS_setpgid, 0, 0) == 0;
}

IN_CHILD bool enter_folder(Child& child) {
  return syscall(SYS_fchdir, child.request.folder->descriptor()) == 0;
}

IN_CHILD bool enter_namespaces(Child& child) {
  return child.identity.enter_namespaces();
}

IN_CHILD bool change_user(Child& child) {
  return child.identity.change_user();
}

IN_CHILD bool drop_privileges(Child& /*child*/) {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  const std::array<__user_cap_data_struct, 2> none{};
  return syscall(SYS_capset, &header, &none) == 0 &&
         syscall(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

// After the change of user, which would clear it.
IN_CHILD bool die_with_parent(Child& child) {
  return syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0) == 0 &&
         syscall(SYS_getppid) == child.parent;
}

IN_CHILD bool restrict_files(Child& child) {
  const int ruleset = child.request.files->descriptor();
  return ruleset < 0 || syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

IN_CHILD bool arrange_descriptors(Child& child) {
  const int count = static_cast<int>(child.request.descriptors.size());
  for (int& source : child.descriptors) {  // first out of each other's way
    if (source < count)
      source = static_cast<int>(syscall(SYS_fcntl, source, F_DUPFD_CLOEXEC, count));
  }
  for (int target = 0; target < count; ++target) {
    if (syscall(SYS_dup3, child.descriptors[static_cast<std::size_t>(target)], target, 0) < 0)
      return false;
  }
  if (syscall(SYS_close_range, count, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return true;
  rlimit open_files{};  // an old container runtime denies close_range
  syscall(SYS_prlimit64, 0, RLIMIT_NOFILE, nullptr, &open_files);
  const auto end = static_cast<int>(std::min<rlim_t>(open_files.rlim_cur, 65'536));
  for (int other = count; other < end; ++other) syscall(SYS_fcntl, other, F_SETFD, FD_CLOEXEC);
  return true;
}

IN_CHILD bool set_limits(Child& child) {
  bool all_set = true;
  for (const ResourceLimit& limit : child.limits) {
    all_set = all_set && syscall(SYS_prlimit64, 0, limit.resource, &limit.value, nullptr) == 0;
  }
  return all_set;
}

// A write past the file size limit then fails, where SIGXFSZ would look like a crash.
IN_CHILD bool reset_signals(Child& /*child*/) {
  constexpr std::uint64_t kNone = 0;
  for (int number = 1; number < NSIG; ++number) {
    const std::array<sighandler_t, 4> action{number == SIGXFSZ ? SIG_IGN : SIG_DFL};
    syscall(SYS_rt_sigaction, number, &action, nullptr, sizeof kNone);
  }
  return syscall(SYS_rt_sigprocmask, SIG_SETMASK, &kNone, nullptr, sizeof kNone) == 0;
}

// A container may refuse this, which does no harm but to a bot that reads memory it has not set.
IN_CHILD bool fix_addresses(Child& child) {
  if (!child.request.has_fixed_addresses) return true;
  syscall(SYS_personality, ADDR_NO_RANDOMIZE);
  // The executable's number is written on the stack, and a longer one would move all the rest.
  int& executable = child.descriptors.back();
  const int lowest = static_cast<int>(child.request.descriptors.size());
  if (executable != lowest)
    executable = static_cast<int>(syscall(SYS_dup3, executable, lowest, O_CLOEXEC));
  return executable >= 0;
}

// Waking it then never takes the core from us, and a whole table can be woken in one go.
IN_CHILD bool wait_its_turn(Child& child) {
  const int priority = 0;
  if (child.request.is_batch) syscall(SYS_sched_setscheduler, 0, SCHED_BATCH, &priority);
  return true;
}

IN_CHILD bool filter_calls(Child& child) {
  if (child.filter.empty()) return true;
  const auto own_pid = static_cast<std::uint32_t>(syscall(SYS_getpid));
  for (sock_filter& instruction : child.filter) {
    if (instruction.k == kOwnPidMark) instruction.k = own_pid;
  }
  const sock_fprog program{static_cast<unsigned short>(child.filter.size()), child.filter.data()};
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program) == 0;
}

IN_CHILD bool execute(Child& child) {
  return syscall(SYS_execveat, child.descriptors.back(), "", child.arguments.data(),
                 child.environment.data(), AT_EMPTY_PATH) == 0;
}

struct Step {
  const char* name;
  bool (*take)(Child&);
};

constexpr auto kSteps = std::to_array<Step>({
    {"make a process group", lead_own_group},
    {"enter the working folder", enter_folder},
    {"enter the namespaces", enter_namespaces},
    {"change the user", change_user},
    {"drop privileges", drop_privileges},
    {"tie the process's life to ours", die_with_parent},
    {"apply Landlock", restrict_files},
    {"arrange the descriptors", arrange_descriptors},
    {"set resource limits", set_limits},
    {"reset the signals", reset_signals},
    {"fix the addresses", fix_addresses},
    {"choose the scheduling", wait_its_turn},
    {"apply seccomp", filter_calls},
    {"execute the program", execute},
});

IN_CHILD int enter_sandbox(void* argument) {
  Child& child = *static_cast<Child*>(argument);
  for (const Step& step : kSteps) {
    if (step.take(child)) continue;
    child.failed_step = step.name;
    child.error = errno;
    break;
  }
  return 1;
}

std::vector<ResourceLimit> limits_for(const Launch& request) {
  std::vector<ResourceLimit> limits;
  const auto limit = [&](int resource, rlim_t wanted) {
    rlimit ours{};
    getrlimit(resource, &ours);
    const rlim_t value = std::min(wanted, ours.rlim_max);
    limits.push_back({resource, {value, value}});
  };
  if (request.has_threads) {
    limit(RLIMIT_AS, request.memory_bytes + 32 * kKilobyte * kMegabyte);
    limit(RLIMIT_DATA, request.memory_bytes);
    // Of the whole user. It keeps the host's process IDs from running out before we next look.
    limit(RLIMIT_NPROC, 16'384);
  } else {
    limit(RLIMIT_AS, request.memory_bytes);
  }
  limit(RLIMIT_STACK, request.stack_bytes);
  limit(RLIMIT_FSIZE, request.file_bytes);
  limit(RLIMIT_NOFILE, runtime::kMaxDescriptors);
  limit(RLIMIT_SIGPENDING, 256);
  limit(RLIMIT_MEMLOCK, 0);
  limit(RLIMIT_CORE, 1);  // unlike 0, this also stops a dump that the host pipes to a program
  if (request.cpu_seconds.count() > 0)
    limit(RLIMIT_CPU, static_cast<rlim_t>(request.cpu_seconds.count()));
  return limits;
}

std::vector<const char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<const char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), &std::string::c_str);
  return pointers;
}

Process launch_once(const Launch& request, const Identity& identity,
                    std::span<const sock_filter> filter) {
  Child child{.request = request,
              .identity = identity,
              .parent = getpid(),
              .descriptors = request.descriptors,
              .limits = limits_for(request),
              .filter = {filter.begin(), filter.end()},
              .arguments = pointers_to(request.arguments),
              .environment = pointers_to(request.environment)};
  child.descriptors.push_back(request.executable);
  int pidfd = -1;
  const pid_t pid = checked(start_child(enter_sandbox, &child, 0, &pidfd), "start a process");
  Process process(pid, Descriptor(pidfd));
  if (child.failed_step != nullptr) {
    throw std::system_error(
        child.error, std::generic_category(),
        "the sandbox of " + request.arguments[0] + " cannot " + child.failed_step);
  }
  return process;
}

}  // namespace

// A child that another thread is starting holds all our descriptors for a moment. If one is of a
// program that we have just written, the kernel will not run that program until the child lets go.
Process launch(const Launch& request, const Identity& identity,
               std::span<const sock_filter> filter) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (true) {
    try {
      return launch_once(request, identity, filter);
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::text_file_busy || std::chrono::steady_clock::now() > deadline)
        throw;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace snakepit
