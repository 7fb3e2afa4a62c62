// Counts the steps of a bot, and follows its calls.

#include "debugger/runtime/tracing.h"

namespace snakepit::tracing {

Notes* notes = nullptr;
Frame* frames = nullptr;

extern "C" {
Frame* snakepit_top_frame = nullptr;
}

namespace {

std::uint32_t rounds = 0;

// After an exception or a longjmp, the calls in between have not returned.
Frame* frame_with(std::uint64_t base, Frame* top) {
  for (Frame* frame = top; frame > frames; --frame) {
    if (frame->base == base) return frame;
  }
  return top;
}

}  // namespace

// A step is a line's first turn in a round, so a statement of several lines counts once on each.
extern "C" [[gnu::used]] void snakepit_visit(std::uint32_t site, std::uint32_t address,
                                             std::uint64_t base) {
  Frame* frame = snakepit_top_frame;
  if ((site & kEntry) != 0) {
    snakepit_top_frame = ++frame;
    frame->base = base;
    frame->step = 0;
  } else if (frame->base != base) [[unlikely]] {
    snakepit_top_frame = frame = frame_with(base, frame);
  }
  Notes& noted = *notes;
  const std::uint32_t number = site & kLineMask;
  Line& line = noted.lines[number];
  const std::uint32_t last_site = frame->site;
  frame->site = site;
  frame->address = address;
  if ((site & (kEntry | kLoopHead)) != 0) {
    frame->round = ++rounds;
  } else if (line.round == frame->round || (last_site & kLineMask) == number) {
    return;
  }

  const std::uint32_t step = noted.steps + 1;
  if (step >= noted.goal.step) [[unlikely]] {
    if (frame - frames <= noted.goal.depth && (noted.goal.line == 0 || noted.goal.line == number))
      halt_at_step(Halt::goal);
    if (step >= noted.step_limit) halt_at_step(Halt::step_limit);
  }
  line = {line.count + 1, step, frame->round};
  noted.steps = frame->step = step;
}

}  // namespace snakepit::tracing

#if defined(__x86_64__)
// A site has moved to the hook's own stack and pushed its number. The bot's stack is left alone, so
// that a variable that is never set holds what it would in a game.
__asm__(R"(
  .pushsection .bss
  .balign 16
  .skip 65536
  .globl snakepit_hook_stack, snakepit_bot_stack
snakepit_hook_stack:
snakepit_bot_stack:
  .skip 8
  .popsection

  .pushsection .text
  .balign 16
  .globl snakepit_hook
snakepit_hook:
  push %rax
  lahf
  seto %al
  push %rax
  push %rcx
  push %rdx
  push %rsi
  push %rdi
  push %r8
  push %r9
  push %r10
  push %r11
  mov 88(%rsp), %edi
  mov 80(%rsp), %esi
  mov %rbp, %rdx
  call snakepit_visit
  pop %r11
  pop %r10
  pop %r9
  pop %r8
  pop %rdi
  pop %rsi
  pop %rdx
  pop %rcx
  pop %rax
  add $127, %al
  sahf
  pop %rax
  ret
  .popsection
)");
#endif
