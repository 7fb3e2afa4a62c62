// What a bot takes to be new on each move: the game's time, its CPU clocks, its process ID.

#include <sys/resource.h>
#include <sys/times.h>
#include <unistd.h>

#include <ctime>

#include "sandbox/runtime/runtime.h"
#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {

int libc_clock_gettime(clockid_t, timespec*) ORIGINAL(clock_gettime);
clock_t libc_times(tms*) ORIGINAL(times);
int libc_getrusage(int, rusage*) ORIGINAL(getrusage);
pid_t libc_getpid() ORIGINAL(getpid);

time_t game_time(time_t* result) WRAPS(time);
clock_t move_clock() WRAPS(clock);
int move_clock_gettime(clockid_t clock, timespec* result) WRAPS(clock_gettime);
clock_t move_times(tms* result) WRAPS(times);
int move_getrusage(int who, rusage* result) WRAPS(getrusage);
pid_t move_getpid() WRAPS(getpid);

namespace {

constexpr std::int64_t kNanosPerSecond = 1'000'000'000;

std::int64_t move_cpu_ns() {
  timespec used{};
  libc_clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return used.tv_sec * kNanosPerSecond + used.tv_nsec - mailbox->earlier_cpu_ns;
}

}  // namespace

time_t game_time(time_t* result) {
  if (result != nullptr) *result = mailbox->game_time;
  return mailbox->game_time;
}

clock_t move_clock() {
  return move_cpu_ns() / (kNanosPerSecond / CLOCKS_PER_SEC);
}

int move_clock_gettime(clockid_t clock, timespec* result) {
  if (clock != CLOCK_PROCESS_CPUTIME_ID && clock != CLOCK_THREAD_CPUTIME_ID) {
    return libc_clock_gettime(clock, result);
  }
  const std::int64_t used = move_cpu_ns();
  *result = {used / kNanosPerSecond, used % kNanosPerSecond};
  return 0;
}

clock_t move_times(tms* result) {
  if (result != nullptr)
    *result = {move_cpu_ns() / (kNanosPerSecond / sysconf(_SC_CLK_TCK)), 0, 0, 0};
  return libc_times(nullptr);
}

int move_getrusage(int who, rusage* result) {
  const int status = libc_getrusage(who, result);
  if (status == 0 && who != RUSAGE_CHILDREN) {
    const std::int64_t used = move_cpu_ns();
    result->ru_utime = {used / kNanosPerSecond, used % kNanosPerSecond / 1000};
    result->ru_stime = {};
  }
  return status;
}

// `srand(getpid())` in one long-lived process would repeat one move for the whole match.
pid_t move_getpid() {
  mailbox->obstacle = Obstacle::process_id;
  return libc_getpid();
}

}  // namespace snakepit::runtime
