#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "sandbox/sandbox.h"

namespace snakepit::server {

struct ServerOptions {
  std::filesystem::path data;
  std::string listen;
  std::size_t cores = 1;
  Trust trust = Trust::untrusted;
  bool wants_teacher_link = false;  // even if there is a teacher
};

struct Addresses {
  std::string url;
  std::string teacher_link;  // empty if there is none
};

// Serves the web arena until SIGINT or SIGTERM. `on_ready` is called once it takes requests.
void serve(const ServerOptions& options, const std::function<void(const Addresses&)>& on_ready);

}  // namespace snakepit::server
