#pragma once

#include <cstdint>

#include "service/common/rate_limit.h"
#include "service/submissions/kept_positions.h"

namespace snakepit::service {

// Questions about a student's bot that take many games to answer: why it loses, and which values
// suit its marked constants. Its owner asks them, and those who look after the owner may read.
class Studies {
 public:
  // Begins again those that the last run left unfinished.
  Studies(Host& host, GameQueue& games);

  std::int64_t start(const Caller& caller, const JsonField& body);
  void stop(const Caller& caller, std::int64_t id);
  Json describe(const Caller& caller, std::int64_t id) const;
  // The version's marks and its latest study of each kind, and the owner's that is running.
  Json of_version(const Caller& caller, const std::string& owner, int version) const;

  // Keeps as a test each position in which a move would have saved the snake.
  Json keep_rescues(const Caller& caller, std::int64_t id);
  Json tuned_source(const Caller& caller, std::int64_t id) const;

 private:
  void enqueue(std::int64_t id);

  Host& host_;
  GameQueue& games_;
  KeptPositions positions_{host_, games_};
  std::mutex keeping_;  // so that two clicks at once keep nothing twice
  RateLimit starts_{30, std::chrono::seconds(60), {"studies", "分析和调参"}};
};

}  // namespace snakepit::service
