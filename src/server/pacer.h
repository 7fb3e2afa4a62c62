#pragma once

#include "server/games.h"

namespace snakepit::server {

// Thrown to leave a long job, which is not a failure.
struct Abandoned : std::exception {};

// Called before each tick of a long job's game. It takes turns on the cores, and throws Abandoned
// when the server stops or, as it asks once a second, the job is no longer wanted.
class Pacer {
 public:
  Pacer(Games& games, std::function<bool()> is_wanted)
      : games_(games), core_(games.cores()), is_wanted_(std::move(is_wanted)) {}

  void operator()() {
    core_.hold();
    if (games_.is_stopping()) throw Abandoned();
    const auto now = std::chrono::steady_clock::now();
    if (now - asked_ < std::chrono::seconds(1)) return;
    asked_ = now;
    if (!is_wanted_()) throw Abandoned();
  }

 private:
  Games& games_;
  Cores::Lease core_;
  std::function<bool()> is_wanted_;
  std::chrono::steady_clock::time_point asked_;
};

}  // namespace snakepit::server
