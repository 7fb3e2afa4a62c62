// Each run of a move must take the same steps, so clocks go by steps and chance is fixed. The sizes
// of the bot's allocations are noted too, since they say how long the array behind a pointer is.

#include <sys/time.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include "debugger/runtime/tracing.h"
#include "sandbox/runtime/runtime.h"

namespace snakepit::tracing {

int stepped_clock(clockid_t clock, timespec* result) __asm__("clock_gettime");
int stepped_time_of_day(timeval* result, void* zone) __asm__("gettimeofday");
pid_t fixed_process_id() __asm__("getpid");
unsigned fixed_random_device() __asm__("snakepit_random_device");

void* noted_malloc(std::size_t bytes) __asm__("snakepit_malloc");
void* noted_calloc(std::size_t count, std::size_t bytes) __asm__("snakepit_calloc");
void* noted_realloc(void* old, std::size_t bytes) __asm__("snakepit_realloc");
void* noted_new(std::size_t bytes) __asm__("snakepit_new");
[[gnu::weak]] void* library_new(std::size_t bytes) __asm__("_Znwm");  // C has none

namespace {

// Slower than a real line, so that a search that goes by the clock stays short enough to follow.
constexpr std::int64_t kNanosPerStep = 100;
constexpr std::int64_t kNanosPerSecond = 1'000'000'000;

std::int64_t readings = 0;

// It grows with each reading too, for a loop inside a library that waits for it.
std::int64_t moment() {
  if (notes == nullptr) return 0;
  notes->used_stand_in = 1;
  return notes->steps + ++readings;
}

void* noted(void* memory, std::size_t bytes) {
  notes->allocations[notes->allocation_count++ % notes->allocations.size()] = {
      reinterpret_cast<std::uint64_t>(memory), memory == nullptr ? 0 : bytes};
  return memory;
}

}  // namespace

int stepped_clock(clockid_t clock, timespec* result) {
  const bool is_cpu = clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
  const std::int64_t nanos = moment() * kNanosPerStep;
  *result = {(is_cpu ? 0 : runtime::mailbox->game_time) + nanos / kNanosPerSecond,
             nanos % kNanosPerSecond};
  return 0;
}

int stepped_time_of_day(timeval* result, void* /*zone*/) {
  timespec now{};
  stepped_clock(CLOCK_REALTIME, &now);
  if (result != nullptr) *result = {now.tv_sec, now.tv_nsec / 1000};
  return 0;
}

pid_t fixed_process_id() {
  moment();
  return static_cast<pid_t>(2 + runtime::mailbox->game_time % 30'000);
}

unsigned fixed_random_device() {
  const auto seed = static_cast<std::uint64_t>(runtime::mailbox->game_time + moment());
  return static_cast<unsigned>(seed * seed * 0x9e3779b97f4a7c15 >> 32U);
}

void* noted_malloc(std::size_t bytes) {
  return noted(std::malloc(bytes), bytes);
}

void* noted_calloc(std::size_t count, std::size_t bytes) {
  return noted(std::calloc(count, bytes), count * bytes);
}

void* noted_realloc(void* old, std::size_t bytes) {
  return noted(std::realloc(old, bytes), bytes);
}

void* noted_new(std::size_t bytes) {
  return noted(library_new(bytes), bytes);
}

}  // namespace snakepit::tracing
