#pragma once

#include <set>

#include "service/games/game_queue.h"

namespace snakepit::service {

// Looks for mistakes in students' versions, one at a time for each account.
class Checks {
 public:
  Checks(Host& host, GameQueue& games);

  // Starts the check unless it is done or under way.
  Json describe(const Caller& caller, const std::string& owner, int version);

 private:
  void run(const std::string& owner, int version);
  void check(const std::string& owner, int version);

  Host& host_;
  GameQueue& games_;
  std::mutex mutex_;
  std::set<std::pair<std::string, int>> failed_;  // until that has been said
  FairPool pool_;
};

}  // namespace snakepit::service
