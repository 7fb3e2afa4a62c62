#include "sandbox/runtime/rewind/gate.h"

#include <linux/filter.h>
#include <linux/seccomp.h>

#include <cstddef>

extern "C" {
long snakepit_gate(long number, const long* arguments);
extern const char snakepit_gate_return[];
}

__asm__(R"(
  .pushsection .text
  .globl snakepit_gate, snakepit_gate_return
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
snakepit_gate_return:
  ret
  .cfi_endproc
  .popsection
)");

namespace snakepit::runtime {
namespace {

// These leave nothing in the process that a rewind would have to undo. Files are meant to last.
constexpr auto kTraceless = std::to_array<std::uint32_t>({
    SYS_read,
    SYS_write,
    SYS_lseek,
    SYS_clock_gettime,
    SYS_newfstatat,
    SYS_fstat,
    SYS_stat,
    SYS_lstat,
    SYS_statx,
    SYS_readv,
    SYS_writev,
    SYS_pread64,
    SYS_pwrite64,
    SYS_access,
    SYS_faccessat,
    SYS_faccessat2,
    SYS_getcwd,
    SYS_getdents64,
    SYS_readlink,
    SYS_readlinkat,
    SYS_unlink,
    SYS_unlinkat,
    SYS_rename,
    SYS_renameat,
    SYS_renameat2,
    SYS_ftruncate,
    SYS_fsync,
    SYS_fdatasync,
    SYS_msync,
    SYS_poll,
    SYS_select,
    SYS_pause,
    SYS_nanosleep,
    SYS_clock_nanosleep,
    SYS_restart_syscall,
    SYS_sched_yield,
    SYS_sched_getaffinity,
    SYS_futex,
    SYS_gettimeofday,
    SYS_time,
    SYS_times,
    SYS_clock_getres,
    SYS_getitimer,
    SYS_getrusage,
    SYS_getrlimit,
    SYS_prlimit64,
    SYS_getrandom,
    SYS_uname,
    SYS_sysinfo,
    SYS_getppid,
    SYS_getpgrp,
    SYS_getpid,
    SYS_gettid,
    SYS_getuid,
    SYS_geteuid,
    SYS_getgid,
    SYS_getegid,
    SYS_kill,
    SYS_tgkill,
    SYS_rt_sigpending,
    SYS_rt_sigreturn,
});

constexpr sock_filter load(std::size_t offset) {
  return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
}

constexpr sock_filter if_equal(std::uint32_t value, std::size_t then_skip, std::uint8_t else_skip) {
  return {BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint8_t>(then_skip), else_skip, value};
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
  const auto gate = reinterpret_cast<std::uintptr_t>(snakepit_gate_return);
  constexpr std::size_t kCaller = offsetof(seccomp_data, instruction_pointer);
  std::array<sock_filter, kTraceless.size() + 7> filter{};
  constexpr std::size_t kAllow = filter.size() - 2;
  std::size_t at = 0;
  filter[at++] = load(offsetof(seccomp_data, nr));
  for (const std::uint32_t number : kTraceless) {
    filter[at] = if_equal(number, kAllow - at - 1, 0);
    ++at;
  }
  filter[at++] = load(kCaller);
  filter[at++] = if_equal(static_cast<std::uint32_t>(gate), 0, 3);
  filter[at++] = load(kCaller + 4);
  filter[at++] = if_equal(static_cast<std::uint32_t>(gate >> 32U), 0, 1);
  filter[at++] = verdict(SECCOMP_RET_ALLOW);
  filter[at++] = verdict(SECCOMP_RET_TRAP);
  const sock_fprog program{filter.size(), filter.data()};
  return call(SYS_seccomp, long{SECCOMP_SET_MODE_FILTER}, 0L, &program) == 0;
}

}  // namespace snakepit::runtime
