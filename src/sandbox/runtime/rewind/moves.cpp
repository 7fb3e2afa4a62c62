// One process for all of a bot's moves. Each system call that could change the process is trapped,
// made on the bot's behalf and noted. Its exit is trapped too: that undoes what was noted, puts the
// memory back, and starts the bot again.

#include <ucontext.h>

#include <cerrno>

#include "sandbox/runtime/rewind/descriptors.h"
#include "sandbox/runtime/rewind/gate.h"
#include "sandbox/runtime/rewind/mappings.h"
#include "sandbox/runtime/rewind/pages.h"
#include "sandbox/runtime/rewind/signals.h"
#include "sandbox/runtime/runtime.h"

namespace snakepit::runtime {
namespace {

struct Process {
  void** restart;
  Pages pages;
  Descriptors descriptors;
  Signals signals;
  Mappings mappings;
};

Process* process = nullptr;

void exit_on_obstacle() {
  if (mailbox->obstacle != Obstacle::none) call(SYS_exit_group, 0L);
}

// This runs in the signal handler, so it has a stack of its own, and the kernel has reset the
// floating-point state. Signals go first, or an alarm could run the bot's code on half-reset
// memory.
[[noreturn]] void finish_move() {
  exit_on_obstacle();
  process->signals.rewind();
  process->descriptors.rewind();
  process->mappings.rewind();
  exit_on_obstacle();
  process->pages.rewind();
  char byte = 0;
  if (call(SYS_write, Descriptors::kDone, &byte, 1L) != 1 ||
      call(SYS_read, Descriptors::kGo, &byte, 1L) != 1) {
    call(SYS_exit_group, 0L);
  }
  __builtin_longjmp(process->restart, 1);
}

long make_unknown_call(const Call& request, ucontext_t& interrupted) {
  const bool replaces_stack = request.number == SYS_sigaltstack && request.arguments[0] != 0;
  // The signal stack cannot change while we are on it, but returning from the trap sets it.
  if (replaces_stack) interrupted.uc_stack = *request.pointer<stack_t>(0);
  const long result = replaces_stack ? 0 : request.make();
  if (result >= 0 || result == -EINTR) {  // one that the sandbox denied has changed nothing
    mailbox->obstacle = Obstacle::system_call;
    mailbox->obstacle_call = static_cast<std::uint32_t>(request.number);
  }
  return result;
}

long make_call(const Call& request, ucontext_t& interrupted) {
  switch (request.number) {
    case SYS_exit:
    case SYS_exit_group:
      mailbox->exit_status = static_cast<std::uint8_t>(request.arguments[0]);
      finish_move();
    case SYS_brk:
    case SYS_mmap:
    case SYS_munmap:
    case SYS_mremap:
    case SYS_mprotect:
    case SYS_madvise: return process->mappings.make(request);
    case SYS_open:
    case SYS_openat:
    case SYS_creat:
    case SYS_close:
    case SYS_dup:
    case SYS_dup2:
    case SYS_dup3:
    case SYS_fcntl: return process->descriptors.make(request);
    case SYS_rt_sigaction:
    case SYS_rt_sigprocmask:
    case SYS_alarm:
    case SYS_setitimer: return process->signals.make(request, interrupted);
    case SYS_pselect6:  // libc's select(), which passes no signal mask
      return request.arguments[5] == 0 ? request.make() : make_unknown_call(request, interrupted);
    case SYS_execve:  // the trap would outlive its handler
    case SYS_execveat: return -EACCES;
    default: return make_unknown_call(request, interrupted);
  }
}

void on_trap(int /*signal*/, siginfo_t* info, void* context) {
  constexpr int kRaisedBySeccomp = 1;
  if (info->si_code != kRaisedBySeccomp) return;
  ucontext_t& interrupted = *static_cast<ucontext_t*>(context);
  greg_t* registers = interrupted.uc_mcontext.gregs;
  const Call request{info->si_syscall,
                     {registers[REG_RDI], registers[REG_RSI], registers[REG_RDX],
                      registers[REG_R10], registers[REG_R8], registers[REG_R9]}};
  registers[REG_RAX] = make_call(request, interrupted);
}

}  // namespace

void start_rewinding(void** restart, char* callers_stack) {
  process = lasting<Process>();
  process->restart = restart;
  handle_signal(SIGSYS, on_trap);
  process->descriptors.take_snapshot();
  process->mappings.take_snapshot();
  if (!process->pages.take_snapshot(callers_stack)) {
    mailbox->obstacle = Obstacle::memory_layout;
  } else if (!trap_calls_outside_gate()) {
    mailbox->obstacle = Obstacle::host;
  }
}

}  // namespace snakepit::runtime
