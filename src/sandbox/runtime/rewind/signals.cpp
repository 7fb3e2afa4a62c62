#include "sandbox/runtime/rewind/signals.h"

#include <sys/time.h>

#include <cerrno>
#include <csignal>

namespace snakepit::runtime {
namespace {

constexpr long kSetBytes = 8;
constexpr long kLastSignal = 64;

constexpr std::uint64_t bit_of(long number) {
  return std::uint64_t{1} << static_cast<unsigned>(number - 1);
}

void set_mask(std::uint64_t mask) {
  call(SYS_rt_sigprocmask, long{SIG_SETMASK}, &mask, 0L, kSetBytes);
}

}  // namespace

long Signals::make(const Call& request, ucontext_t& interrupted) {
  changed_ = true;
  if (request.number == SYS_rt_sigaction) return change_action(request);
  if (request.number == SYS_rt_sigprocmask) return change_mask(request, interrupted);
  return request.make();
}

long Signals::change_action(Call request) {
  const long number = static_cast<int>(request.arguments[0]);
  if (number < 1 || number > kLastSignal) return -EINVAL;
  Action wanted{};
  if (number == SIGSYS) {
    request.arguments[1] = 0;
  } else if (request.arguments[1] != 0) {
    if ((changed_actions_ & bit_of(number)) == 0) {
      Action& original = original_actions_[static_cast<std::size_t>(number - 1)];
      call(SYS_rt_sigaction, number, 0L, &original, kSetBytes);
      changed_actions_ |= bit_of(number);
    }
    wanted = *request.pointer<Action>(1);
    wanted.mask &= ~bit_of(SIGSYS);
    request.arguments[1] = to_argument(&wanted);
  }
  return request.make();
}

long Signals::change_mask(Call request, ucontext_t& interrupted) {
  Set wanted = 0;
  if (request.arguments[1] != 0) {
    wanted = *request.pointer<Set>(1) & ~bit_of(SIGSYS);
    request.arguments[1] = to_argument(&wanted);
  }
  const long result = request.make();
  // Returning from the trap sets the mask to this one.
  call(SYS_rt_sigprocmask, long{SIG_BLOCK}, 0L, &interrupted.uc_sigmask, kSetBytes);
  return result;
}

void Signals::rewind() {
  if (!changed_) return;
  const Set all = ~Set{0};
  set_mask(all);
  const itimerval off{};
  for (const long timer : std::array{ITIMER_REAL, ITIMER_VIRTUAL, ITIMER_PROF}) {
    call(SYS_setitimer, timer, &off, 0L);
  }
  const timespec no_wait{};
  while (call(SYS_rt_sigtimedwait, &all, 0L, &no_wait, kSetBytes) > 0)
    continue;  // drops what is pending
  for (long number = 1; number <= kLastSignal; ++number) {
    if ((changed_actions_ & bit_of(number)) == 0) continue;
    call(SYS_rt_sigaction, number, &original_actions_[static_cast<std::size_t>(number - 1)], 0L,
         kSetBytes);
  }
  set_mask(0);
  changed_actions_ = 0;
  changed_ = false;
}

}  // namespace snakepit::runtime
