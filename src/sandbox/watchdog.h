#pragma once

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "sandbox/process.h"

namespace snakepit {

// Between its moves a rewinding bot should be asleep, and its runner is not looking. One that has
// tampered with the runtime could run on, so this thread stops a process that passes its CPU limit.
class Watchdog {
 public:
  class Guard {
   public:
    Guard(Watchdog& watchdog, const Process& process);
    ~Guard();

    void stop_past(Duration total_cpu) { limit_ = total_cpu; }
    void pause() { limit_ = Duration::max(); }

   private:
    friend Watchdog;

    Watchdog& watchdog_;
    const Process& process_;
    std::atomic<Duration> limit_ = Duration::max();
  };

  Watchdog();

 private:
  void patrol(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::list<const Guard*> guards_;
  std::jthread thread_;
};

}  // namespace snakepit
