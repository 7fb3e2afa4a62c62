#pragma once

#include <csignal>
#include <cstddef>
#include <cstdint>

#include "sandbox/runtime/mailbox.h"

// The runtime is linked into every bot that we compile. It may use libc, but not the C++ library,
// and nothing with a constructor. A rewind also resets its globals, so what must last from move to
// move lives in `lasting_memory`.
namespace snakepit::runtime {

inline constexpr std::size_t kPage = 4096;

extern Mailbox* mailbox;
extern char* stack_top;
extern char* stdio_buffers;                                    // a page each for stdin and stdout
extern char* own_stack_top __asm__("snakepit_own_stack_top");  // that of its signal handlers

// Zeroed memory that no rewind touches. Only for use before the snapshot.
void* lasting_memory(std::size_t bytes);

template <typename Value>
Value* lasting(std::size_t count = 1) {
  return static_cast<Value*>(lasting_memory(count * sizeof(Value)));
}

inline char* page_start(const void* address) {
  return reinterpret_cast<char*>(reinterpret_cast<std::uintptr_t>(address) / kPage * kPage);
}

inline char* page_end(const void* address) {
  return reinterpret_cast<char*>((reinterpret_cast<std::uintptr_t>(address) + kPage - 1) / kPage *
                                 kPage);
}

// Runs `handler` on the runtime's own stack, and blocks nothing meanwhile.
void handle_signal(int number, void (*handler)(int, siginfo_t*, void*));

void report_crashes();

// Takes the snapshot and returns. After each move, the caller's frame is put back and
// `__builtin_longjmp(restart)` resumes it. Leaves an obstacle in the mailbox if it cannot.
void start_rewinding(void** restart, char* callers_stack);

}  // namespace snakepit::runtime
