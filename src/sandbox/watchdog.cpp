#include "sandbox/watchdog.h"

#include <csignal>

namespace snakepit {

Watchdog::Guard::Guard(Watchdog& watchdog, const Process& process)
    : watchdog_(watchdog), process_(process) {
  const std::scoped_lock lock(watchdog_.mutex_);
  watchdog_.guards_.push_back(this);
}

Watchdog::Guard::~Guard() {
  const std::scoped_lock lock(watchdog_.mutex_);
  watchdog_.guards_.remove(this);
}

Watchdog::Watchdog() : thread_([this](const std::stop_token& stop) { patrol(stop); }) {}

void Watchdog::patrol(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kInterval(100);
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, stop, kInterval, [&] { return stop.stop_requested(); })) {
    for (const Guard* guard : guards_) {
      // The clock is read first: by then the limit can only have moved up.
      const Duration used = guard->process_.cpu_time();
      if (used > guard->limit_.load()) guard->process_.signal(SIGKILL);
    }
  }
}

}  // namespace snakepit
