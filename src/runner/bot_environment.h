#pragma once

#include "runner/runner.h"

namespace snakepit {

// What a bot keeps for a whole match, whichever of its processes is running: folder, rules, limits.
class BotEnvironment {
 public:
  explicit BotEnvironment(RunnerSetup setup);

  const Sandbox& sandbox() const { return setup_.sandbox; }
  const Program& program() const { return setup_.program; }
  const Limits& limits() const { return setup_.limits; }
  const SharedMemory* notes() const { return setup_.notes; }
  // From its start. It stays for the whole match, whatever happens to the cache.
  Descriptor open_program_file() const;
  const WorkFolder& folder() const { return folder_; }

  // The limit on a move's CPU time, with the allowance for our start-up.
  Duration cpu_budget() const;
  Duration sleep_limit() const { return setup_.limits.clock_factor * setup_.limits.cpu; }
  bool folder_is_overfull() const;
  // As of the last check, which follows each move. An empty folder costs no system call.
  Files files() const;
  bool has_files() const { return folder_has_files_; }
  // In place of all that the folder holds.
  void put_files(const Files& files) const;

  // `descriptors` are the standard streams, and after them those of the runtime.
  Process start(std::vector<int> descriptors) const;

 private:
  RunnerSetup setup_;
  WorkFolder folder_;
  mutable bool folder_has_files_ = false;
  FileRules files_;
  Descriptor program_file_;
  Descriptor interpreter_file_;
};

}  // namespace snakepit
