#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace snakepit {

// Shares a few cores among many games, first come, first served. A bot that budgets its search by
// the clock thus has a core to itself, and a game of slow bots holds up a quick one only briefly.
class Cores {
 public:
  explicit Cores(std::size_t count) : admitted_(count) {}

  // A hold on one core.
  class Lease {
   public:
    explicit Lease(Cores& cores) : cores_(cores) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { release(); }

    // Waits for a core. One that has been held for its slice goes to whoever waits first.
    void hold();
    void release();

   private:
    Cores& cores_;
    bool held_ = false;
    std::chrono::steady_clock::time_point since_;
  };

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  std::uint64_t next_ticket_ = 0;
  std::uint64_t admitted_;  // tickets below this may run
};

}  // namespace snakepit
