// What runs before any of the bot's code, under both runners.

#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "sandbox/runtime/runtime.h"
#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {

Mailbox* mailbox = nullptr;
char* stack_top = nullptr;
char* stdio_buffers = nullptr;
char* own_stack_top = nullptr;

namespace {

constexpr std::size_t kSignalStackBytes = 32 * kPage;
constexpr std::size_t kStartUpStackBytes = 4 * kPage;

std::array<void*, 5> restart;  // the size that __builtin_setjmp asks for

void open_mailbox() {
  void* shared =
      mmap(nullptr, sizeof(SharedPages), PROT_READ | PROT_WRITE, MAP_SHARED, kMailboxDescriptor, 0);
  mailbox =
      &(shared == MAP_FAILED ? lasting<SharedPages>() : static_cast<SharedPages*>(shared))->mailbox;
  close(kMailboxDescriptor);
}

// Done once here, these cost no system call on each move.
void warm_up_libc() {
  stdio_buffers = lasting<char>(2 * kPage);
  setvbuf(stdin, stdio_buffers, _IOFBF, kPage);
  setvbuf(stdout, stdio_buffers + kPage, mailbox->persists != 0 ? _IOLBF : _IOFBF, kPage);
  [[maybe_unused]] static void* volatile first_allocation = nullptr;
  first_allocation = std::malloc(1);
}

// libc leaves this random word all over the stack, where a variable that is never set would find
// it. No function that has stored the old one returns.
void fix_stack_guard() {
#if defined(__x86_64__)
  __asm__ volatile("movq $0x5eed00, %%fs:0x28" ::: "memory");
#endif
}

[[gnu::noinline]] void prepare() {
  fix_stack_guard();
  // The program's name is the last thing on the stack.
  const auto* name = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  stack_top = page_end(name + std::strlen(name) + 1);
  open_mailbox();
  const stack_t signal_stack{lasting_memory(kSignalStackBytes), 0, kSignalStackBytes};
  sigaltstack(&signal_stack, nullptr);
  own_stack_top = static_cast<char*>(signal_stack.ss_sp) + kSignalStackBytes;
  report_crashes();
  warm_up_libc();
}

// A variable that the bot never sets must hold the same under both runners and on every move.
[[gnu::noinline]] void clear_stack_below() {
  std::array<char, kStartUpStackBytes> used;
  explicit_bzero(used.data(), used.size());
}

// A variadic call saves these on the stack, whatever they hold.
[[gnu::always_inline]] inline void clear_spare_registers() {
#if defined(__x86_64__)
  __asm__ volatile(
      ".irp name, eax, ecx, edx, esi, edi, r8d, r9d, r10d, r11d; xor %%\\name, %%\\name; .endr"
      :
      :
      : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc");
#endif
}

// Everything from this address up belongs to the caller and its callers.
[[gnu::noinline]] char* callers_stack() {
  return static_cast<char*>(__builtin_dwarf_cfa());
}

void start() {
  prepare();
  if (mailbox->rewinds != 0) {
    if (__builtin_setjmp(restart.data()) != 0) return clear_spare_registers();
    start_rewinding(restart.data(), callers_stack());
  }
  clear_stack_below();
  clear_spare_registers();
}

// libc calls this before any static constructor, so those run again on each move.
[[gnu::used, gnu::section(".preinit_array")]] void (*const kHook)() = start;

}  // namespace

// A static program lists its unwinding tables as it starts, and sorts them at its first exception.
// Without that the unwinder takes those that the linker has sorted.
void register_no_frames() WRAPS(__register_frame_info);
void deregister_no_frames() WRAPS(__deregister_frame_info);
void register_no_frames() {}
void deregister_no_frames() {}

void* lasting_memory(std::size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) _exit(EXIT_FAILURE);
  return memory;
}

void handle_signal(int number, void (*handler)(int, siginfo_t*, void*)) {
  struct sigaction action {};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  sigaction(number, &action, nullptr);
}

}  // namespace snakepit::runtime
