#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

namespace snakepit::queue {

// Calls `bark` once, on a thread of its own, if it is not fed for `patience`. Time in which the
// whole process stood still does not count.
class Watchdog {
 public:
  Watchdog(std::chrono::seconds patience, std::function<void()> bark);

  void feed() { hungry_seconds_ = 0; }

 private:
  std::atomic<std::chrono::seconds::rep> hungry_seconds_ = 0;
  std::jthread thread_;
};

}  // namespace snakepit::queue
