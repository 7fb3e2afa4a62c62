#pragma once

#include <functional>
#include <string>

#include "service/common/options.h"

namespace snakepit::api {

struct Addresses {
  std::string url;
  std::string teacher_link;  // or the one that lets a bot's author in; empty if there is none
};

// Serves the web arena until SIGINT or SIGTERM. `on_ready` is called once it takes requests.
void serve(const service::Options& options, const std::function<void(const Addresses&)>& on_ready);

}  // namespace snakepit::api
