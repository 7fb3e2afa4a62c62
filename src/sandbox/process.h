#pragma once

#include <sys/types.h>

#include <chrono>
#include <ctime>

#include "core/descriptor.h"

namespace snakepit {

using Duration = std::chrono::nanoseconds;

// A child that leads its own process group, seen from outside. The group is killed with this
// object.
class Process {
 public:
  struct Exit {
    int status = 0;
    int signal = 0;  // 0 unless one ended it
    Duration cpu{};
    std::size_t peak_bytes = 0;  // 0 if it cannot be told from ours
  };

  Process(pid_t pid, Descriptor pidfd);
  Process(Process&&) = default;
  ~Process();

  pid_t id() const { return pid_; }
  // Readable once it has ended.
  int exit_descriptor() const { return pidfd_.get(); }

  void signal(int number) const;
  // Kills what is left of the group, and collects the status. Nothing else may be called after it.
  Exit finish();

  Duration cpu_time() const;
  // These read /proc, and are for the rare slow move. They count all its threads.
  std::size_t thread_count() const;
  std::size_t resident_bytes() const;
  struct Scheduling {
    bool wants_cpu = false;
    bool waits_for_disk = false;
    Duration waited_for_cpu{};  // in its whole life, less a wait that is under way
  };
  Scheduling scheduling() const;

 private:
  pid_t pid_;
  Descriptor pidfd_;
  clockid_t cpu_clock_{};
};

}  // namespace snakepit
