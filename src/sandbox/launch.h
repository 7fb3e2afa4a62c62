#pragma once

#include <linux/filter.h>

#include <span>
#include <string>
#include <vector>

#include "sandbox/file_rules.h"
#include "sandbox/identity.h"
#include "sandbox/process.h"
#include "sandbox/work_folder.h"

namespace snakepit {

struct Launch {
  int executable = -1;  // an open file, so that the program's user needs no path to it
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  std::vector<int> descriptors;  // become 0, 1, 2 and so on; all others are closed
  const WorkFolder* folder = nullptr;
  const FileRules* files = nullptr;
  std::size_t memory_bytes = 0;
  std::size_t stack_bytes = 0;
  std::size_t file_bytes = 0;
  std::chrono::seconds cpu_seconds{0};  // 0: no limit but the caller's watch
  bool has_fixed_addresses = false;     // where the host allows it
  bool is_batch = false;                // the same
  // Such a program reserves far more addresses than it uses, so `memory_bytes` then holds only for
  // those that it can write to.
  bool has_threads = false;
};

// Starts a confined program. It dies with the calling thread. `filter` is empty without seccomp.
// Throws std::system_error with the step that failed, which is never the program's fault.
Process launch(const Launch& request, const Identity& identity,
               std::span<const sock_filter> filter);

}  // namespace snakepit
