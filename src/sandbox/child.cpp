#include "sandbox/child.h"

#include <sched.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <vector>

#include "core/files.h"

// ThreadSanitizer would take a call of clone for a fork, and forget our other threads.
extern "C" int plain_clone(int (*entry)(void*), void* stack, int flags, void* argument,
                           ...) __asm__("__clone");

namespace snakepit {

pid_t start_child(ChildEntry entry, void* argument, int extra_flags, int* pidfd) {
  thread_local std::vector<char> stack(64 * kKilobyte);
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const int flags =
      CLONE_VM | CLONE_VFORK | SIGCHLD | extra_flags | (pidfd != nullptr ? CLONE_PIDFD : 0);
  const pid_t pid = plain_clone(entry, stack.data() + stack.size(), flags, argument, pidfd);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return pid;
}

bool child_succeeds(ChildEntry entry, void* argument, int extra_flags) {
  const pid_t pid = start_child(entry, argument, extra_flags);
  if (pid < 0) return false;
  int status = -1;
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) continue;
  return status == 0;
}

}  // namespace snakepit
