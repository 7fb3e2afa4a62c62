// Leaves in the mailbox where the bot was when it crashed or ran out of time.

#include <ucontext.h>
#include <unwind.h>

#include "sandbox/runtime/runtime.h"

namespace snakepit::runtime {
namespace {

int first_signal = 0;

std::uintptr_t stack_pointer(const ucontext_t& context) {
#if defined(__x86_64__)
  return static_cast<std::uintptr_t>(context.uc_mcontext.gregs[REG_RSP]);
#elif defined(__aarch64__)
  return context.uc_mcontext.sp;
#else
  return reinterpret_cast<std::uintptr_t>(stack_top);
#endif
}

// A fault inside the stack's own extent means that the stack could not grow.
void note_stack_overflow(const siginfo_t& info, const ucontext_t& context) {
  const auto address = reinterpret_cast<std::uintptr_t>(info.si_addr);
  const auto top = reinterpret_cast<std::uintptr_t>(stack_top);
  const std::uintptr_t bottom = stack_pointer(context);
  if (info.si_code == SEGV_MAPERR && bottom < top && address + kPage >= bottom && address < top) {
    mailbox->overflowed_stack_bytes = top - bottom;
  }
}

_Unwind_Reason_Code note_frame(_Unwind_Context* frame, void* /*unused*/) {
  if (mailbox->frame_count >= mailbox->frames.size()) return _URC_END_OF_STACK;
  int interrupted = 0;
  const std::uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
  // A return address may already belong to the next line.
  mailbox->frames[mailbox->frame_count++] = interrupted != 0 ? address : address - 1;
  return _URC_NO_REASON;
}

void on_crash(int number, siginfo_t* info, void* context) {
  if (first_signal == 0) {  // walking a ruined stack may crash again
    first_signal = number;
    if (number == SIGSEGV) note_stack_overflow(*info, *static_cast<ucontext_t*>(context));
    _Unwind_Backtrace(note_frame, nullptr);
  }
  std::signal(first_signal, SIG_DFL);
  std::raise(first_signal);
}

}  // namespace

void report_crashes() {
  for (const int number : std::array{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU}) {
    handle_signal(number, on_crash);
  }
}

}  // namespace snakepit::runtime
