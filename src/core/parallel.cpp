#include "core/parallel.h"

#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "core/on_exit.h"

namespace snakepit {

std::size_t available_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) {
    return std::max(std::thread::hardware_concurrency(), 1U);
  }
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

void detail::run_in_order(std::size_t count, std::size_t jobs, std::size_t window,
                          const std::function<void(std::size_t, const std::stop_token&)>& produce,
                          const std::function<void(std::size_t)>& consume) {
  std::mutex mutex;
  std::condition_variable_any changed;
  std::size_t started = 0;
  std::size_t consumed = 0;
  bool failed = false;
  std::map<std::size_t, std::exception_ptr> finished;

  const auto work = [&](const std::stop_token& stop) {
    std::unique_lock lock(mutex);
    while (changed.wait(lock, stop, [&] { return started < consumed + window; }) &&
           !stop.stop_requested() && !failed && started < count) {
      const std::size_t index = started++;
      lock.unlock();
      std::exception_ptr failure;
      try {
        produce(index, stop);
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      failed = failed || failure != nullptr;
      finished[index] = failure;
      changed.notify_all();
    }
  };
  std::vector<std::jthread> workers;
  const OnExit stop_all([&] {
    for (std::jthread& worker : workers) worker.request_stop();
  });
  while (workers.size() < std::min(jobs, count)) workers.emplace_back(work);

  std::unique_lock lock(mutex);
  while (consumed < count) {
    changed.wait(lock, [&] { return finished.contains(consumed); });
    const std::exception_ptr failure = finished.extract(consumed).mapped();
    lock.unlock();
    if (failure) std::rethrow_exception(failure);
    consume(consumed);
    lock.lock();
    ++consumed;
    changed.notify_all();
  }
}

}  // namespace snakepit
