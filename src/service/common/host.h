#pragma once

#include <cstdint>
#include "course/assignment.h"
#include "service/common/caller.h"
#include "service/common/fields.h"
#include "service/common/machine.h"
#include "store/versions.h"

namespace snakepit::service {

struct NoLongerCompiles : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// None means the current assignment's.
using RulesetName = std::optional<std::string>;

// The one that the caller has chosen, or else the current one for that student or the caller.
Assignment assignment_of(const store::Connection& db, const Caller& caller,
                         const RulesetName& ruleset = {}, std::string_view student = "");
// Throws a Refusal if there is none, or the caller may not see its source.
store::Version private_version(const store::Connection& db, const Caller& caller,
                               const std::string& owner, int number);
// Throws a Refusal if there is none.
Assignment stored_assignment(const store::Connection& db, std::int64_t id);
Scheme scheme_of(const Assignment& assignment, const Rules& rules);

// What every job of a course works with: its database, and the means to run its bots.
class Host {
 public:
  Host(Machine& machine, int course);

  int course() const { return course_; }
  store::Database& db() { return db_; }
  Machine& machine() const { return machine_; }
  const Sandbox& sandbox() const { return machine_.sandbox; }
  const Compiler& compiler() const { return compiler_; }
  // Null if there is no queue.
  queue::Coordinator* workers() const { return machine_.workers.get(); }

  // With the settings that the course has for it.
  Rules rules(const RulesetName& name);
  // With those of the caller's assignment.
  Rules rules(const Caller& caller, const RulesetName& name);

  // Those that may be uploaded for that game.
  std::vector<Language> languages(const Ruleset& game);

  // A stored version, ready to run. Its first build decides its protocol. Throws as the compiler
  // does.
  Entrant build(const std::string& account, int number);
  // The same for a game. Its messages are private, so it throws NoLongerCompiles
  // in place of a CompileError.
  Entrant entrant_of(const std::string& account, int version, SnakeId id);

 private:
  bool may_call(const WebAddress& address);

  Machine& machine_;
  int course_;
  Compiler compiler_;
  store::Database db_;
};

}  // namespace snakepit::service
