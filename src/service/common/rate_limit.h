#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>

#include "core/message.h"

namespace snakepit::service {

// Allows each account `burst` of something at once, and one more after each `interval`. None
// goes by address, which a whole class may share.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  // `what` completes "too many ...".
  RateLimit(int burst, Clock::duration interval, Message what)
      : burst_(burst), interval_(interval), what_(std::move(what)) {}

  // Throws a Refusal with the time to wait if none is left.
  void take(const std::string& account, Clock::time_point now = Clock::now());
  void forgive(const std::string& account);

 private:
  int burst_;
  Clock::duration interval_;
  Message what_;
  std::mutex mutex_;
  std::map<std::string, Clock::time_point> rested_at_;  // when it has its whole burst again
  std::size_t sweep_at_size_ = 0;
};

}  // namespace snakepit::service
