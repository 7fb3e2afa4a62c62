// Every clock goes by the move's own CPU time, and those of the day by its sleeps as well. A bot
// that thinks until a clock says so then gets the same work done, however busy the host is.

#include <poll.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <ctime>

#include "sandbox/runtime/runtime.h"
#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {

int libc_clock_gettime(clockid_t, timespec*) ORIGINAL(clock_gettime);
int libc_getrusage(int, rusage*) ORIGINAL(getrusage);
int libc_clock_nanosleep(clockid_t, int, const timespec*, timespec*) ORIGINAL(clock_nanosleep);
int libc_select(int, fd_set*, fd_set*, fd_set*, timeval*) ORIGINAL(select);
int libc_poll(pollfd*, nfds_t, int) ORIGINAL(poll);

clock_t own_clock() WRAPS(clock);
int own_clock_gettime(clockid_t clock, timespec* result) WRAPS(clock_gettime);
int own_gettimeofday(timeval* result, struct timezone* zone) WRAPS(gettimeofday);
int own_timespec_get(timespec* result, int base) WRAPS(timespec_get);
int own_ftime(timeb* result) WRAPS(ftime);
clock_t own_times(tms* result) WRAPS(times);
int own_getrusage(int who, rusage* result) WRAPS(getrusage);
int own_clock_nanosleep(clockid_t clock, int flags, const timespec* wanted, timespec* left)
    WRAPS(clock_nanosleep);
int own_nanosleep(const timespec* wanted, timespec* left) WRAPS(nanosleep);
int own_thrd_sleep(const timespec* wanted, timespec* left) WRAPS(thrd_sleep);
int own_usleep(useconds_t microseconds) WRAPS(usleep);
unsigned own_sleep(unsigned seconds) WRAPS(sleep);
int own_select(int count, fd_set* reads, fd_set* writes, fd_set* errors, timeval* wait)
    WRAPS(select);
int own_poll(pollfd* events, nfds_t count, int milliseconds) WRAPS(poll);

namespace {

using Nanos = std::int64_t;
constexpr Nanos kMicrosecond = 1000;
constexpr Nanos kMillisecond = 1000 * kMicrosecond;
constexpr Nanos kSecond = 1000 * kMillisecond;

// A rewind sets all of these back to 0.
Nanos cpu_at_check = 0;
Nanos real_at_check = 0;
Nanos last_cpu = 0;
Nanos slept = 0;
std::array<Nanos, 16> origins;  // by clock: what it would have shown as the move began

Nanos nanos_in(const timespec& time) {
  return time.tv_sec * kSecond + time.tv_nsec;
}

timespec timespec_of(Nanos time) {
  return {time / kSecond, time % kSecond};
}

Nanos read_clock(clockid_t clock) {
  timespec now{};
  libc_clock_gettime(clock, &now);
  return nanos_in(now);
}

// The CPU clock costs a system call, and a search may ask at every node. For a moment after each
// such call the real clock stands in for it, which is too short for the bot to have waited.
Nanos cpu_time() {
  constexpr Nanos kMoment = 20 * kMicrosecond;
  const Nanos real = read_clock(CLOCK_MONOTONIC);
  if (real - real_at_check > kMoment || real_at_check == 0) {
    cpu_at_check = read_clock(CLOCK_PROCESS_CPUTIME_ID) - mailbox->earlier_cpu_ns;
    real_at_check = real;
  }
  last_cpu = std::max(last_cpu, cpu_at_check + real - real_at_check);
  return last_cpu;
}

// It starts from the real time, whose last digits many bots take for a seed.
Nanos time_of_day(clockid_t clock) {
  const Nanos passed = cpu_time() + slept;
  Nanos& origin = origins[static_cast<std::size_t>(clock)];
  if (origin == 0) origin = read_clock(clock) - passed;
  return origin + passed;
}

bool is_of_the_day(clockid_t clock) {
  return clock == CLOCK_REALTIME || clock == CLOCK_MONOTONIC || clock == CLOCK_TAI ||
         (clock >= CLOCK_MONOTONIC_RAW && clock <= CLOCK_BOOTTIME);
}

// No more counts than was asked for, since the rest was a wait for a core.
template <typename Sleep>
int counting_sleep(Nanos wanted, Sleep sleep) {
  const Nanos start = read_clock(CLOCK_MONOTONIC);
  const int result = sleep();
  slept += std::clamp<Nanos>(wanted, 0, read_clock(CLOCK_MONOTONIC) - start);
  return result;
}

}  // namespace

clock_t own_clock() {
  return cpu_time() / (kSecond / CLOCKS_PER_SEC);
}

int own_clock_gettime(clockid_t clock, timespec* result) {
  const bool is_cpu = clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
  if (mailbox == nullptr || (!is_cpu && !is_of_the_day(clock)))
    return libc_clock_gettime(clock, result);
  *result = timespec_of(is_cpu ? cpu_time() : time_of_day(clock));
  return 0;
}

int own_gettimeofday(timeval* result, struct timezone* zone) {
  const Nanos now = time_of_day(CLOCK_REALTIME);
  if (result != nullptr) *result = {now / kSecond, now % kSecond / kMicrosecond};
  if (zone != nullptr) *zone = {};
  return 0;
}

int own_timespec_get(timespec* result, int base) {
  return base == TIME_UTC && own_clock_gettime(CLOCK_REALTIME, result) == 0 ? base : 0;
}

int own_ftime(timeb* result) {
  const Nanos now = time_of_day(CLOCK_REALTIME);
  *result = {now / kSecond, static_cast<unsigned short>(now % kSecond / kMillisecond), 0, 0};
  return 0;
}

clock_t own_times(tms* result) {
  const Nanos tick = kSecond / sysconf(_SC_CLK_TCK);
  if (result != nullptr) *result = {cpu_time() / tick, 0, 0, 0};
  return time_of_day(CLOCK_MONOTONIC) / tick;
}

int own_getrusage(int who, rusage* result) {
  const int status = libc_getrusage(who, result);
  if (status == 0 && who != RUSAGE_CHILDREN) {
    const Nanos used = cpu_time();
    result->ru_utime = {used / kSecond, used % kSecond / kMicrosecond};
    result->ru_stime = {};
  }
  return status;
}

int own_clock_nanosleep(clockid_t clock, int flags, const timespec* wanted, timespec* left) {
  if (wanted == nullptr || !is_of_the_day(clock))
    return libc_clock_nanosleep(clock, flags, wanted, left);
  const bool is_until = (flags & TIMER_ABSTIME) != 0;
  const timespec span =
      is_until ? timespec_of(std::max<Nanos>(nanos_in(*wanted) - time_of_day(clock), 0)) : *wanted;
  return counting_sleep(nanos_in(span), [&] {
    return libc_clock_nanosleep(clock, 0, &span, is_until ? nullptr : left);
  });
}

int own_nanosleep(const timespec* wanted, timespec* left) {
  const int error = own_clock_nanosleep(CLOCK_MONOTONIC, 0, wanted, left);
  if (error != 0) errno = error;
  return error == 0 ? 0 : -1;
}

int own_thrd_sleep(const timespec* wanted, timespec* left) {
  return own_nanosleep(wanted, left);
}

int own_usleep(useconds_t microseconds) {
  const timespec span = timespec_of(microseconds * kMicrosecond);
  return own_nanosleep(&span, nullptr);
}

unsigned own_sleep(unsigned seconds) {
  timespec span{seconds, 0};
  return own_nanosleep(&span, &span) == 0 ? 0 : static_cast<unsigned>(span.tv_sec);
}

int own_select(int count, fd_set* reads, fd_set* writes, fd_set* errors, timeval* wait) {
  return counting_sleep(
      wait == nullptr ? INT64_MAX : wait->tv_sec * kSecond + wait->tv_usec * kMicrosecond,
      [&] { return libc_select(count, reads, writes, errors, wait); });
}

int own_poll(pollfd* events, nfds_t count, int milliseconds) {
  return counting_sleep(milliseconds < 0 ? INT64_MAX : milliseconds * kMillisecond,
                        [&] { return libc_poll(events, count, milliseconds); });
}

}  // namespace snakepit::runtime
