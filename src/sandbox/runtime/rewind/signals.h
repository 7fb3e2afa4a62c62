#pragma once

#include <ucontext.h>

#include <cstdint>

#include "sandbox/runtime/rewind/gate.h"

namespace snakepit::runtime {

// The bot's signal handlers, mask and alarms. SIGSYS is the runtime's: were the bot to block it,
// the next trapped call would kill the process. Requests about it seem to succeed.
class Signals {
 public:
  // Makes a call of rt_sigaction, rt_sigprocmask, alarm or setitimer for the bot.
  long make(const Call& request, ucontext_t& interrupted);
  void rewind();

 private:
  using Set = std::uint64_t;

  struct Action {  // as the kernel has it, which is not as libc does
    void* handler;
    unsigned long flags;
    void* restorer;
    Set mask;
  };

  long change_action(Call request);
  static long change_mask(Call request, ucontext_t& interrupted);

  bool changed_;
  Set changed_actions_;
  std::array<Action, 64> original_actions_;
};

}  // namespace snakepit::runtime
