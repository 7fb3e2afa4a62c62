#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace snakepit {

// Shares a few cores among many games. Whoever has had least goes first, so a quick game never
// waits behind slow ones. What a game has had fades with time, so none waits for ever.
class Cores {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  struct Usage {
    Seconds amount{};
    Clock::time_point at{};

    Seconds as_of(Clock::time_point now) const;
  };

 public:
  explicit Cores(std::size_t count) : count_(count), idle_(count) {}

  std::size_t count() const { return count_; }
  std::size_t waiting() {
    const std::lock_guard lock(mutex_);
    return line_.size();
  }
  std::size_t idle() {
    const std::lock_guard lock(mutex_);
    return idle_;
  }

  // The games of tournaments and the like count together, as one that has had all their time.
  enum class Work : bool { awaited, bulk };

  // A hold on one core.
  class Lease {
   public:
    explicit Lease(Cores& cores, Work work = Work::awaited)
        : cores_(cores), usage_(work == Work::bulk ? cores.bulk_ : own_usage_) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { release(); }

    Cores& cores() const { return cores_; }
    // Waits for a core. Called again, it gives way to one that has had much less. `rest` is called
    // before a wait in a long line, to give back memory.
    void hold(const std::function<void()>& rest = {});
    // Only takes a core that nobody wants.
    bool hold_if_idle();
    void release();
    // A game of slow ticks counts as having had ten of them already.
    void expect(Seconds tick) { ticks_ahead_ = {10 * tick, Clock::now()}; }

   private:
    friend Cores;

    Seconds claim(Clock::time_point now) const;
    void charge(Clock::time_point now);
    bool should_give_way(Clock::time_point now) const;

    Cores& cores_;
    Usage own_usage_;
    Usage& usage_;
    Usage ticks_ahead_;
    bool is_held_ = false;
    Clock::time_point since_;
    Clock::time_point charged_;
    std::condition_variable granted_;
  };

 private:
  std::vector<Lease*>::iterator first_in_line(Clock::time_point now);
  void hand_out();

  const std::size_t count_;
  std::mutex mutex_;
  std::size_t idle_;
  std::vector<Lease*> line_;  // in the order of their coming
  Usage bulk_;
};

}  // namespace snakepit
