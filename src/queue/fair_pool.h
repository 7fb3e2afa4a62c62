#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace snakepit {

// As nice values.
enum class Priority : std::uint8_t { normal = 0, lowered = 2, low = 6, background = 10 };

// Threads that run one job at a time for each owner, and take the owners in turn, so that a long
// queue holds up only its own. Threads are started as they are needed.
class FairPool {
 public:
  using Job = std::function<void()>;  // must not throw

  // The processes that its threads start have that priority too.
  FairPool(std::size_t max_threads, Priority priority)
      : max_threads_(max_threads), priority_(priority) {}
  FairPool(const FairPool&) = delete;
  FairPool& operator=(const FairPool&) = delete;
  ~FairPool() { stop(); }

  void submit(const std::string& owner, Job job);
  // Its jobs that wait or run.
  std::size_t load_of(const std::string& owner) const;

  bool is_idle() const;

  // Waits for the running jobs. Those that wait, and any that come later, are dropped.
  void stop();

 private:
  void work();

  std::size_t max_threads_;
  Priority priority_;
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::map<std::string, std::deque<Job>> jobs_;  // a running job keeps its place at the front
  std::deque<std::string> next_owners_;          // those with a job, and none running
  std::vector<std::thread> threads_;
  std::size_t running_ = 0;
  bool stopped_ = false;
};

}  // namespace snakepit
