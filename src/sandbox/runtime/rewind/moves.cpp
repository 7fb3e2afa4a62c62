// One process for all of a bot's moves. Each system call that could change the process is trapped,
// made on the bot's behalf and noted. Its exit comes here too: that undoes what was noted, puts the
// memory back, and starts the bot again.

#include <sys/mman.h>
#include <ucontext.h>

#include <cerrno>

#include "sandbox/runtime/rewind/descriptors.h"
#include "sandbox/runtime/rewind/gate.h"
#include "sandbox/runtime/rewind/mappings.h"
#include "sandbox/runtime/rewind/pages.h"
#include "sandbox/runtime/rewind/shortcut.h"
#include "sandbox/runtime/rewind/signals.h"
#include "sandbox/runtime/runtime.h"

// libc's _exit. It does what the trap's signal would: it changes to our stack, and resets the
// floating-point state.
__asm__(R"(
  .pushsection .text
  .globl __wrap__exit
__wrap__exit:
  cmpb $0, snakepit_is_rewinding(%rip)
  je __real__exit
  mov snakepit_own_stack_top(%rip), %rsp
  fninit
  movl $0x1f80, -4(%rsp)
  ldmxcsr -4(%rsp)
  call snakepit_finish_move
  .popsection
)");

namespace snakepit::runtime {

bool is_rewinding __asm__("snakepit_is_rewinding") = false;
[[noreturn]] void finish_move(long status) __asm__("snakepit_finish_move");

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
    case SYS_exit_group: finish_move(request.arguments[0]);
    case SYS_mmap:
      if ((request.arguments[3] & MAP_ANONYMOUS) == 0) leave_shortcut();
      [[fallthrough]];
    case SYS_brk:
    case SYS_munmap:
    case SYS_mremap:
    case SYS_mprotect:
    case SYS_madvise: return process->mappings.make(request);
    default: leave_shortcut();
  }
  switch (request.number) {
    case SYS_read:
    case SYS_readv:
    case SYS_pread64:
    case SYS_write:
    case SYS_writev:
    case SYS_pwrite64:
    case SYS_lseek:
    case SYS_ftruncate:
    case SYS_stat:
    case SYS_lstat:
    case SYS_fstat:
    case SYS_newfstatat:
    case SYS_statx: return request.make();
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

// Signals go first, or an alarm could run the bot's code on half-reset memory.
void finish_move(long status) {
  mailbox->exit_status = static_cast<std::uint8_t>(status);
  exit_on_obstacle();
  process->signals.rewind();
  process->descriptors.rewind();
  process->mappings.rewind();
  exit_on_obstacle();
  process->pages.rewind();
  std::uint64_t one = 1;
  __atomic_store_n(&mailbox->is_rewound, 1, __ATOMIC_SEQ_CST);
  if (__atomic_load_n(&mailbox->is_awaited, __ATOMIC_SEQ_CST) != 0)
    call(SYS_write, Descriptors::kDone, &one, 8L);
  if (call(SYS_read, Descriptors::kGo, &one, 1L) != 1) call(SYS_exit_group, 0L);
  __builtin_longjmp(process->restart, 1);
}

void start_rewinding(void** restart, char* callers_stack) {
  process = lasting<Process>();
  process->restart = restart;
  handle_signal(SIGSYS, on_trap);
  process->descriptors.take_snapshot();
  process->mappings.take_snapshot();
  is_rewinding = takes_shortcut = true;
  if (!process->pages.take_snapshot(callers_stack)) {
    mailbox->obstacle = Obstacle::memory_layout;
  } else if (!trap_calls_outside_gate()) {
    mailbox->obstacle = Obstacle::host;
  }
  is_rewinding = takes_shortcut = mailbox->obstacle == Obstacle::none;
}

}  // namespace snakepit::runtime
