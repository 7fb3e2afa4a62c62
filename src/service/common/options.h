#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "queue/broker_address.h"
#include "sandbox/sandbox.h"

namespace snakepit::service {

struct Options {
  std::filesystem::path data;
  std::string listen;
  std::size_t cores = 1;
  Trust trust = Trust::untrusted;
  bool wants_teacher_link = false;                // even if there is a teacher
  std::optional<queue::BrokerSettings> broker{};  // without one, all games are played here
  std::int64_t replay_quota_bytes = 0;
};

}  // namespace snakepit::service
