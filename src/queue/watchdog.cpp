#include "queue/watchdog.h"

#include <condition_variable>
#include <mutex>

namespace snakepit::queue {

Watchdog::Watchdog(std::chrono::seconds patience, std::function<void()> bark)
    : thread_([this, patience, bark = std::move(bark)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        const auto is_stopped = [&] { return stop.stop_requested(); };
        while (!stopped.wait_for(lock, stop, std::chrono::seconds(1), is_stopped)) {
          if (++hungry_seconds_ > patience.count()) return bark();
        }
      }) {}

}  // namespace snakepit::queue
