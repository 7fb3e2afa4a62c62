#pragma once

#include "runner/bot_environment.h"

namespace snakepit {

// Decides when a slow move has gone on long enough. Time that the host kept the bot waiting for a
// core is never held against it.
class MoveMeter {
 public:
  MoveMeter(const BotEnvironment& environment, const Process& process, Duration earlier_cpu);

  // Call every few milliseconds.
  Stop check();

 private:
  using Clock = std::chrono::steady_clock;

  bool has_used_too_much_cpu();
  bool has_slept_too_long(Clock::time_point now) const;

  const BotEnvironment& environment_;
  const Process& process_;
  Duration earlier_cpu_;
  Duration earlier_wait_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_check_{};
  std::size_t resident_bytes_ = 0;
  Duration cpu_at_last_growth_{};
};

}  // namespace snakepit
