#pragma once

#include <functional>

#include "queue/broker_address.h"
#include "toolchain/compiler.h"

namespace snakepit::queue {

struct WorkerSettings {
  BrokerSettings broker;
  std::size_t slots = 1;  // games at once
  std::string release;
};

// Plays the broker's jobs until `should_stop` says so, and then gives back those under way. Returns
// how many it played. Throws InputError if it is turned away.
std::size_t work(const WorkerSettings& settings, const Sandbox& sandbox, const Compiler& compiler,
                 const std::function<bool()>& should_stop);

}  // namespace snakepit::queue
