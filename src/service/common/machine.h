#pragma once

#include <atomic>
#include <semaphore>

#include "core/descriptor.h"
#include "match/cores.h"
#include "queue/coordinator.h"
#include "service/common/options.h"

namespace snakepit::service {

// What all courses share: the data folder, and the means to build and run bots.
struct Machine {
  // Makes the folder, private to our user. Throws if bots could reach it, or a server has it.
  explicit Machine(const Options& chosen);

  const Options options;
  const Sandbox sandbox;
  const Descriptor lock;
  const Compiler compiler;
  const std::unique_ptr<queue::Coordinator> workers;  // null if there is no queue
  Cores cores;
  // For games with persistent bots, which cannot give back their memory while they wait for a core.
  std::counting_semaphore<> persistent_games{static_cast<std::ptrdiff_t>(8 * options.cores)};
  // When someone last waited for a bot or the compiler.
  std::atomic<std::chrono::steady_clock::time_point> last_active = std::chrono::steady_clock::now();

  void note_activity() { last_active = std::chrono::steady_clock::now(); }
};

}  // namespace snakepit::service
