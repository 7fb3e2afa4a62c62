#include "sandbox/runtime/rewind/gate.h"

#include <linux/filter.h>
#include <linux/seccomp.h>

#include <cstddef>

extern "C" {
long snakepit_gate(long number, const long* arguments);
extern const char snakepit_gates_end[];
}

static_assert(SYS_read == 0 && SYS_write == 1 && SYS_lseek == 8);

// The second gate is libc's read, write and lseek, under both runners. With the shortcut or
// without, it leaves the same in the registers and on the bot's stack, where a variable that is
// never set would find it.
__asm__(R"(
  .pushsection .text
  .globl snakepit_gate, snakepit_gates_end
  .globl __wrap_read, __wrap___read, __wrap_write, __wrap___write, __wrap___lseek64
snakepit_gate:
  .cfi_startproc
  mov %rdi, %rax
  mov 40(%rsi), %r9
  mov 32(%rsi), %r8
  mov 24(%rsi), %r10
  mov 16(%rsi), %rdx
  mov (%rsi), %rdi
  mov 8(%rsi), %rsi
  syscall
  ret

__wrap___lseek64:
  movslq %edx, %rdx
  mov $8, %ecx
  jmp 1f
__wrap_write:
__wrap___write:
  mov $1, %ecx
  jmp 1f
__wrap_read:
__wrap___read:
  xor %ecx, %ecx
1:
  push %rbx
  .cfi_def_cfa_offset 16
  .cfi_offset %rbx, -16
  mov %rsp, %rbx
  .cfi_def_cfa_register %rbx
  cmpb $0, snakepit_takes_shortcut(%rip)
  je 2f
  mov snakepit_own_stack_top(%rip), %rsp
  push %rdi; push %rsi; push %rdx; push %rcx
  call snakepit_try_shortcut
  pop %rcx; pop %rdx; pop %rsi; pop %rdi
  mov %rbx, %rsp
  test %rax, %rax
  jns 3f
2:
  mov %ecx, %eax
  syscall
  cmp $-4095, %rax
  jb 3f
  neg %eax
  mov errno@gottpoff(%rip), %rcx
  mov %eax, %fs:(%rcx)
  or $-1, %rax
3:
  .irp register, ecx, edx, esi, edi, r8d, r9d, r10d, r11d
  xor %\register, %\register
  .endr
  pop %rbx
  .cfi_def_cfa %rsp, 8
  ret
  .cfi_endproc
snakepit_gates_end:
  .popsection
)");

namespace snakepit::runtime {
namespace {

// These leave nothing in the process that a rewind would have to undo, and cannot see the shortcut.
// Files are meant to last.
constexpr auto kTraceless = std::to_array<std::uint32_t>({
    SYS_clock_gettime,   SYS_access,        SYS_faccessat,
    SYS_faccessat2,      SYS_getcwd,        SYS_getdents64,
    SYS_readlink,        SYS_readlinkat,    SYS_unlink,
    SYS_unlinkat,        SYS_rename,        SYS_renameat,
    SYS_renameat2,       SYS_fsync,         SYS_fdatasync,
    SYS_msync,           SYS_poll,          SYS_select,
    SYS_pause,           SYS_nanosleep,     SYS_clock_nanosleep,
    SYS_restart_syscall, SYS_sched_yield,   SYS_sched_getaffinity,
    SYS_futex,           SYS_gettimeofday,  SYS_time,
    SYS_times,           SYS_clock_getres,  SYS_getitimer,
    SYS_getrusage,       SYS_getrlimit,     SYS_prlimit64,
    SYS_getrandom,       SYS_uname,         SYS_sysinfo,
    SYS_getppid,         SYS_getpgrp,       SYS_getpid,
    SYS_gettid,          SYS_getuid,        SYS_geteuid,
    SYS_getgid,          SYS_getegid,       SYS_kill,
    SYS_tgkill,          SYS_rt_sigpending, SYS_rt_sigreturn,
});

constexpr sock_filter load(std::size_t offset) {
  return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
}

constexpr sock_filter jump(std::uint16_t test, std::uintptr_t value, std::size_t then_skip,
                           std::uint8_t else_skip) {
  return {static_cast<std::uint16_t>(BPF_JMP | BPF_K | test), static_cast<std::uint8_t>(then_skip),
          else_skip, static_cast<std::uint32_t>(value)};
}

constexpr sock_filter verdict(std::uint32_t action) {
  return {BPF_RET | BPF_K, 0, 0, action};
}

}  // namespace

long Call::make() const {
  return snakepit_gate(number, arguments.data());
}

// Written out, since libseccomp cannot match the caller's address.
bool trap_calls_outside_gate() {
  const auto gates = reinterpret_cast<std::uintptr_t>(snakepit_gate);
  const auto end = reinterpret_cast<std::uintptr_t>(snakepit_gates_end);
  constexpr std::size_t kCaller = offsetof(seccomp_data, instruction_pointer);
  std::array<sock_filter, kTraceless.size() + 8> filter{};
  constexpr std::size_t kAllow = filter.size() - 1;
  std::size_t at = 0;
  const auto add = [&](sock_filter instruction) { filter[at++] = instruction; };
  add(load(offsetof(seccomp_data, nr)));
  for (const std::uint32_t number : kTraceless) add(jump(BPF_JEQ, number, kAllow - at - 1, 0));
  add(load(kCaller + 4));
  add(jump(BPF_JEQ, gates >> 32U, 0, 3));
  add(load(kCaller));
  add(jump(BPF_JGE, gates, 0, 1));
  add(jump(BPF_JGE, end, 0, 1));
  add(verdict(SECCOMP_RET_TRAP));
  add(verdict(SECCOMP_RET_ALLOW));
  const sock_fprog program{filter.size(), filter.data()};
  return call(SYS_seccomp, long{SECCOMP_SET_MODE_FILTER}, 0L, &program) == 0;
}

}  // namespace snakepit::runtime
