#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

#include "store/database.h"

namespace snakepit::service {

// Keeps practice replays within their quota, on a thread of its own.
class Pruner {
 public:
  Pruner(store::Database& db, std::int64_t quota_bytes);

  std::int64_t quota_bytes() const { return quota_bytes_; }
  // As of its last look.
  std::int64_t stored_bytes() const { return stored_bytes_; }

 private:
  void run(const std::stop_token& stop);
  void prune(const store::Connection& reader, const std::stop_token& stop);

  store::Database& db_;
  const std::int64_t quota_bytes_;
  std::atomic<std::int64_t> stored_bytes_ = 0;
  std::jthread thread_;
};

}  // namespace snakepit::service
