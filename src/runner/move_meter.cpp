#include "runner/move_meter.h"

#include <algorithm>

namespace snakepit {

using namespace std::chrono_literals;

MoveMeter::MoveMeter(const BotEnvironment& environment, const Process& process,
                     Duration earlier_cpu)
    : environment_(environment),
      process_(process),
      earlier_cpu_(earlier_cpu),
      earlier_wait_(process.scheduling().waited_for_cpu) {}

Stop MoveMeter::check() {
  const Clock::time_point now = Clock::now();
  if (now - last_check_ < 2ms) return Stop::none;
  last_check_ = now;
  if (environment_.folder_is_overfull()) return Stop::folder;
  if (const Stop excess = environment_.excess_of(process_); excess != Stop::none) return excess;
  if (has_used_too_much_cpu()) return Stop::cpu;
  return has_slept_too_long(now) ? Stop::asleep : Stop::none;
}

// Past its budget the move is lost already, and it runs on only so that we can say why. Up to twice
// the budget, we learn how long it needs. While its memory grows, we learn whether it is a memory
// hog or an endless recursion, which page faults make slow enough to look like an endless loop.
bool MoveMeter::has_used_too_much_cpu() {
  const Duration used = process_.cpu_time() - earlier_cpu_;
  const Duration budget = environment_.cpu_budget();
  if (used <= budget) return false;
  const std::size_t resident = process_.resident_bytes();
  if (resident > resident_bytes_ + kMegabyte / 2) {
    resident_bytes_ = resident;
    cpu_at_last_growth_ = used;
  }
  const bool growing = used - cpu_at_last_growth_ < 50ms && used < budget + 3s;
  return used > 2 * budget && !growing;
}

bool MoveMeter::has_slept_too_long(Clock::time_point now) const {
  // With a very small limit, the start-up alone must not trip this.
  const Duration limit = std::max(environment_.sleep_limit(), 2 * environment_.cpu_budget());
  if (now - start_ < limit) return false;
  const Process::Scheduling scheduling = process_.scheduling();
  return !scheduling.wants_cpu &&
         now - start_ - (scheduling.waited_for_cpu - earlier_wait_) >= limit;
}

}  // namespace snakepit
