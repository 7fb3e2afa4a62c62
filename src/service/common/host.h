#pragma once

#include "core/descriptor.h"
#include "queue/coordinator.h"
#include "service/common/caller.h"
#include "service/common/fields.h"
#include "service/common/options.h"
#include "store/database.h"

namespace snakepit::service {

struct NoLongerCompiles : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// None means the course's.
using RulesetName = std::optional<std::string>;

// What every job of the server works with: the data folder, and the means to run its bots.
class Host {
 public:
  // Makes the folder, private to our user. Throws if bots could reach it, or a server has it.
  explicit Host(const Options& options);

  store::Database& db() { return db_; }
  const Sandbox& sandbox() const { return sandbox_; }
  const Compiler& compiler() const { return compiler_; }
  // Null if there is no queue.
  queue::Coordinator* workers() const { return workers_.get(); }

  // With the settings that the course has for it.
  Rules rules(const RulesetName& name);

  // A stored version, ready to run. Its first build decides its protocol. Throws as the compiler
  // does.
  Entrant build(const std::string& account, int number);
  // The same for a game. Its messages are private, so it throws NoLongerCompiles
  // in place of a CompileError.
  Entrant entrant_of(const std::string& account, int version, SnakeId id);

 private:
  Sandbox sandbox_;
  Descriptor lock_;
  Compiler compiler_;
  store::Database db_;
  std::unique_ptr<queue::Coordinator> workers_;
};

}  // namespace snakepit::service
