#include "queue/fair_pool.h"

#include <sys/resource.h>
#include <unistd.h>

#include <utility>

namespace snakepit {

void FairPool::submit(const std::string& owner, Job job) {
  const std::lock_guard lock(mutex_);
  if (stopped_) return;
  std::deque<Job>& queue = jobs_[owner];
  queue.push_back(std::move(job));
  if (queue.size() > 1) return;
  next_owners_.push_back(owner);
  if (threads_.size() < std::min(running_ + next_owners_.size(), max_threads_)) {
    threads_.emplace_back([this] { work(); });
  }
  wake_.notify_one();
}

std::size_t FairPool::load_of(const std::string& owner) const {
  const std::lock_guard lock(mutex_);
  const auto queue = jobs_.find(owner);
  return queue == jobs_.end() ? 0 : queue->second.size();
}

bool FairPool::is_idle() const {
  const std::lock_guard lock(mutex_);
  return jobs_.empty();
}

void FairPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  const std::lock_guard lock(mutex_);
  threads_.clear();
  jobs_.clear();
}

void FairPool::work() {
  if (priority_ != Priority::normal) {  // on Linux it is each thread's own
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), static_cast<int>(priority_));
  }
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return stopped_ || !next_owners_.empty(); });
    if (stopped_) return;
    const auto queue = jobs_.find(next_owners_.front());
    next_owners_.pop_front();
    Job job = std::exchange(queue->second.front(), nullptr);
    ++running_;
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
    --running_;
    queue->second.pop_front();
    if (queue->second.empty()) {
      jobs_.erase(queue);
    } else {
      next_owners_.push_back(queue->first);
    }
  }
}

}  // namespace snakepit
