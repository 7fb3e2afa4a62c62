#pragma once

#include <cstdint>

#include "runner/runner.h"

namespace snakepit {

// Why we stopped a move before its end.
enum class Stop : std::uint8_t { none, cpu, asleep, output, folder, memory, threads };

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
  // A process that has made a move has no start-up left to allow for.
  void set_warm(bool is_warm) { is_warm_ = is_warm; }
  bool persists() const { return setup_.persists; }
  bool has_threads() const { return persists() || code_; }
  // What the kernel cannot hold a program with threads to.
  Stop excess_of(const Process& process) const;
  // With its files named as their owner knows them.
  std::string with_own_names(std::string_view log) const;
  Duration sleep_limit() const { return setup_.limits.clock_factor * setup_.limits.cpu; }
  bool folder_is_overfull() const;
  // As of the last check, which follows each move. An empty folder costs no system call.
  Files files() const;
  bool has_files() const { return folder_has_files_; }
  // In place of all that the folder holds.
  void put_files(const Files& files) const;

  // `descriptors` are the standard streams, and after them those of the runtime.
  Process start(RunnerKind kind, std::vector<int> descriptors) const;

 private:
  void unpack_code();
  std::size_t memory_budget() const;

  RunnerSetup setup_;
  WorkFolder folder_;
  std::optional<WorkFolder> code_;  // of a program that is a folder; it is only read
  bool is_warm_ = false;
  mutable bool folder_has_files_ = false;
  FileRules files_;
  Descriptor program_file_;
  Descriptor executable_;  // where that is not the program's file
};

}  // namespace snakepit
