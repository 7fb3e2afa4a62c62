#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace snakepit {

// Threads that share a tick's work with the caller. They last as long as this does, since a bot's
// process ends with the thread that started it.
class Helpers {
 public:
  // Calls `theirs` on `count` of them and `own` here, and waits for all. Passes on an exception.
  void run(std::size_t count, const std::function<void()>& theirs,
           const std::function<void()>& own);

 private:
  void serve(const std::stop_token& stop);
  void attempt(const std::function<void()>& work, std::unique_lock<std::mutex>& lock);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  const std::function<void()>* work_ = nullptr;
  std::size_t wanted_ = 0;
  std::size_t busy_ = 0;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;
};

}  // namespace snakepit
