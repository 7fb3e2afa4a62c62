#include "match/helpers.h"

#include <utility>

namespace snakepit {

void Helpers::attempt(const std::function<void()>& work, std::unique_lock<std::mutex>& lock) {
  ++busy_;
  lock.unlock();
  std::exception_ptr failure;
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  --busy_;
  if (failure) failure_ = failure;
}

void Helpers::serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return wanted_ > 0; })) {
    --wanted_;
    attempt(*work_, lock);
    changed_.notify_all();
  }
}

void Helpers::run(std::size_t count, const std::function<void()>& theirs,
                  const std::function<void()>& own) {
  std::unique_lock lock(mutex_);
  while (threads_.size() < count)
    threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
  work_ = &theirs;
  wanted_ = count;
  changed_.notify_all();
  attempt(own, lock);
  wanted_ = 0;
  changed_.wait(lock, [&] { return busy_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

}  // namespace snakepit
