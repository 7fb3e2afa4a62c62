// Sets up the notes, and copies a bot's calls and memory into them when it reaches its goal,
// crashes or runs out of time.

#if defined(__x86_64__)

#include <elf.h>
#include <malloc.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "debugger/runtime/tracing.h"
#include "sandbox/runtime/runtime.h"

namespace snakepit::tracing {

Notes* notes = nullptr;

// What the hooks of step_hooks.cpp work with.
extern "C" {
// The start of the notes once more, at an address that the linker knows.
alignas(kPageBytes)
    std::array<char, (offsetof(Notes, used_stand_in) / kPageBytes + 1) * kPageBytes> snakepit_notes;
std::array<std::uint64_t, 3> snakepit_registers;
Frame* snakepit_frames = nullptr;  // the first stands for whatever calls `main`
Frame* snakepit_top_frame = nullptr;
Frame* snakepit_goal_frame = nullptr;
}

namespace {

constexpr std::uint64_t kStackEndBytes = 2048 * kPageBytes;  // of a deep stack, at each end
constexpr std::uint64_t kRedZoneBytes = 128;
constexpr std::array<char, kPageBytes> kZeroPage{};

std::uint64_t heap_start = 0;
std::array<struct sigaction, NSIG> usual_handlers;

std::uint64_t number_of(const void* address) {
  return reinterpret_cast<std::uint64_t>(address);
}

// Returns whether there was room.
bool copy_page(std::uint64_t address) {
  const auto* page = reinterpret_cast<const char*>(address);
  if (std::memcmp(page, kZeroPage.data(), kPageBytes) == 0) return true;
  if (notes->page_count >= kMaxPages) return false;
  std::memcpy(notes->pages[notes->page_count].data(), page, kPageBytes);
  notes->page_addresses[notes->page_count++] = address;
  return true;
}

// From `blank_from` on, a page that was never touched is zero, and reading it would only be slow.
void copy_region(std::uint64_t begin, std::uint64_t end, std::uint64_t blank_from) {
  if (notes->region_count >= notes->regions.size()) return;
  begin -= begin % kPageBytes;
  Block& region = notes->regions[notes->region_count++] = {begin, 0};
  std::array<unsigned char, 1024> touched{};
  for (std::uint64_t page = begin; page < end; page += kPageBytes) {
    const std::size_t index = (page - begin) / kPageBytes % touched.size();
    if (index == 0 &&
        mincore(reinterpret_cast<void*>(page), std::min(end - page, touched.size() * kPageBytes),
                touched.data()) != 0)
      return;
    if ((page < blank_from || (touched[index] & 1U) != 0) && !copy_page(page)) return;
    region.bytes += kPageBytes;
  }
}

void copy_memory(std::uint64_t stack_pointer) {
  const std::uint64_t top = number_of(runtime::stack_top);
  // After an overflow, the stack pointer is past the last page that there is.
  std::uint64_t bottom = std::min(stack_pointer - kRedZoneBytes, top) / kPageBytes * kPageBytes;
  bottom = std::max(bottom, top - 16 * kStackEndBytes);
  for (unsigned char ignored = 0;
       bottom < top && mincore(reinterpret_cast<void*>(bottom), 1, &ignored) != 0;)
    bottom += kPageBytes;
  const std::uint64_t middle = std::min(bottom + kStackEndBytes, top);
  copy_region(bottom, middle, bottom);
  copy_region(std::max(middle, top - kStackEndBytes), top, middle);

  const auto* headers = reinterpret_cast<const Elf64_Phdr*>(getauxval(AT_PHDR));
  for (std::size_t index = 0; index < getauxval(AT_PHNUM); ++index) {
    const Elf64_Phdr& part = headers[index];
    if (part.p_type == PT_LOAD && (part.p_flags & PF_X) == 0)
      copy_region(part.p_vaddr, part.p_vaddr + part.p_memsz, part.p_vaddr + part.p_filesz);
  }
  copy_region(heap_start, number_of(sbrk(0)), heap_start);
}

void take_snapshot(Halt why, std::uint64_t stack_pointer) {
  const auto depth =
      static_cast<std::size_t>(std::max(snakepit_top_frame, snakepit_frames) - snakepit_frames);
  const std::size_t noted = std::min(depth, notes->frames.size());
  for (std::size_t index = 0; index < noted; ++index)
    notes->frames[index] = snakepit_frames[1 + index + (index < kOuterFrames ? 0 : depth - noted)];
  notes->depth = static_cast<std::uint32_t>(depth);
  notes->halt = why;
  copy_memory(stack_pointer);
  std::fflush(stderr);
}

// An array that has overwritten the way back crashes a function as it returns.
bool failed_to_return(const siginfo_t& info, std::uint64_t instruction) {
  constexpr unsigned char kReturn = 0xc3;
  if (snakepit_top_frame[1].step != notes->steps) return false;
  return number_of(info.si_addr) == instruction ||
         *reinterpret_cast<const unsigned char*>(instruction) == kReturn;
}

void on_signal(int number, siginfo_t* info, void* context) {
  const greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  const struct sigaction& usual = usual_handlers[static_cast<std::size_t>(number)];
  if (notes->halt == Halt::none) {
    notes->halt = number == SIGXCPU ? Halt::time_limit : Halt::crash;
    if (number == SIGSEGV &&
        failed_to_return(*info, static_cast<std::uint64_t>(registers[REG_RIP])))
      ++snakepit_top_frame;
    take_snapshot(notes->halt, static_cast<std::uint64_t>(registers[REG_RSP]));
  }
  usual.sa_sigaction(number, info, context);
}

}  // namespace

// After the usual runtime's start, and before any constructor of the bot's.
extern "C" void snakepit_start_tracing() {
  void* shared = mmap(nullptr, sizeof(Notes), PROT_READ | PROT_WRITE, MAP_SHARED,
                      runtime::kNotesDescriptor, 0);
  if (shared == MAP_FAILED ||
      mmap(snakepit_notes.data(), snakepit_notes.size(), PROT_READ | PROT_WRITE,
           MAP_SHARED | MAP_FIXED, runtime::kNotesDescriptor, 0) == MAP_FAILED)
    _exit(EXIT_FAILURE);
  close(runtime::kNotesDescriptor);
  notes = static_cast<Notes*>(shared);
  snakepit_top_frame = snakepit_frames = runtime::lasting<Frame>(kMaxFrames);
  snakepit_goal_frame = snakepit_frames + std::min<std::size_t>(notes->goal.depth, kMaxFrames);

  // A bot that logs in an endless loop would otherwise be too slow to follow.
  setvbuf(stderr, runtime::lasting<char>(kPageBytes), _IOFBF, kPageBytes);
  mallopt(M_MMAP_MAX, 0);  // so that the heap is in one piece
  heap_start = number_of(sbrk(0)) - mallinfo2().arena;
  for (const int number : std::array{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU}) {
    sigaction(number, nullptr, &usual_handlers[static_cast<std::size_t>(number)]);
    runtime::handle_signal(number, on_signal);
  }
}

extern "C" [[noreturn]] void snakepit_halt_with(std::uint64_t stack_pointer) {
  take_snapshot(Halt::step, stack_pointer);
  std::fflush(stdout);
  _exit(0);
}

extern "C" void snakepit_mistake() {
  if ((snakepit_top_frame->site & kLineMask) == notes->watched_line) __builtin_trap();
}

#define MEANS_A_MISTAKE(check) \
  [[gnu::alias("snakepit_mistake")]] void on_##check() __asm__("__ubsan_handle_" #check)

MEANS_A_MISTAKE(out_of_bounds);
MEANS_A_MISTAKE(add_overflow);
MEANS_A_MISTAKE(sub_overflow);
MEANS_A_MISTAKE(mul_overflow);
MEANS_A_MISTAKE(negate_overflow);
MEANS_A_MISTAKE(divrem_overflow);
MEANS_A_MISTAKE(shift_out_of_bounds);

}  // namespace snakepit::tracing

// Both run on a stack of their own. The bot's may be nearly full, and what we left on it would show
// in a variable that is never set. A hook jumps to `snakepit_halt`.
__asm__(R"(
  .lcomm snakepit_own_stack, 65536
  .pushsection .text
  .globl snakepit_halt
snakepit_halt:
  mov %rsp, %rdi
  lea snakepit_own_stack+65536(%rip), %rsp
  and $-16, %rsp
  call snakepit_halt_with

snakepit_start:
  mov %rsp, %rax
  lea snakepit_own_stack+65536(%rip), %rsp
  and $-16, %rsp
  push %rax
  push %rax
  call snakepit_start_tracing
  pop %rsp
  ret
  .popsection

  .pushsection .init_array.00101, "aw"
  .balign 8
  .quad snakepit_start
  .popsection
)");

#endif
