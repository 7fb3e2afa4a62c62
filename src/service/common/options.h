#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "game/ruleset.h"
#include "queue/broker_address.h"
#include "sandbox/sandbox.h"

namespace snakepit::service {

// The school's OpenID Connect provider.
struct OpenIdSettings {
  std::string issuer;
  std::string client;
  std::string secret;      // empty for a public client
  std::string claim;       // the one that holds the student's ID
  std::string public_url;  // of this server, as browsers reach it
};

// A bot that is being written on this machine.
struct LocalBot {
  std::string place;  // a path or a URL
  SnakeId id;
};

struct Options {
  std::filesystem::path data;
  std::string listen;
  std::size_t cores = 1;
  Trust trust = Trust::untrusted;
  bool wants_teacher_link = false;                // even if there is a teacher
  std::optional<queue::BrokerSettings> broker{};  // without one, all games are played here
  std::int64_t replay_quota_bytes = 0;            // for each course
  std::optional<OpenIdSettings> open_id{};
  // With any, the server is for their author alone, and plays by these rules.
  std::vector<LocalBot> local_bots{};
  std::optional<Rules> local_rules{};

  bool is_for_one() const { return !local_bots.empty(); }
};

}  // namespace snakepit::service
