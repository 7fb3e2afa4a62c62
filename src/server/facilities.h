#pragma once

#include "core/descriptor.h"
#include "queue/coordinator.h"
#include "server/options.h"
#include "store/database.h"

namespace snakepit::server {

struct NoLongerCompiles : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What every job of the server works with: the data folder, and the means to run its bots.
class Facilities {
 public:
  // Makes the folder, private to our user. Throws if bots could reach it, or a server has it.
  explicit Facilities(const ServerOptions& options);

  store::Database& db() { return db_; }
  const Sandbox& sandbox() const { return sandbox_; }
  const Compiler& compiler() const { return compiler_; }
  // Null if there is no queue.
  queue::Coordinator* workers() const { return workers_.get(); }

  // A stored version, ready to run. Its messages are private, so it throws NoLongerCompiles
  // in place of a CompileError.
  Entrant entrant_of(const std::string& account, int version, SnakeId id);

 private:
  Sandbox sandbox_;
  Descriptor lock_;
  Compiler compiler_;
  store::Database db_;
  std::unique_ptr<queue::Coordinator> workers_;
};

}  // namespace snakepit::server
