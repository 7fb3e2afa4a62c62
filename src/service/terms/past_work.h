#pragma once

#include <cstdint>

#include "service/terms/site.h"
#include "similarity/similarity.h"

namespace snakepit::service {

// One file that a student handed in, in this term or an earlier one.
struct Work {
  Site* site = nullptr;
  Student student;
  int version = 0;  // 0 if it came in a tournament's ZIP, where its time is the tournament's
  std::int64_t received = 0;
};

// A bot's key is its place in both lists.
struct PastWork {
  std::vector<Work> works;
  std::vector<similarity::Bot> bots;

  // All the course's versions of that ruleset that compile, and its ZIPs' files. Add the oldest
  // course first.
  void add(Site& site, const Rules& rules);
  // Builds those that are to be compared by play: the latest of each author first, up to a limit.
  void build(const Rules& rules, const Compiler& compiler, std::size_t jobs,
             const std::stop_token& stop);
};

}  // namespace snakepit::service
