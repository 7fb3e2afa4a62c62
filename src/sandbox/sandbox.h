#pragma once

#include <array>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/call_filter.h"
#include "sandbox/launch.h"
#include "sandbox/scratch.h"
#include "sandbox/watchdog.h"

namespace snakepit {

// Something that this host has or lacks.
struct Check {
  std::string name;
  bool required = false;
  bool passed = false;
  std::string detail;  // what it gives, or what is wrong and how to mend it
};

enum class Trust : bool { untrusted, trusted };

// Starts programs inside every layer that the host has. Safe to share between threads.
class Sandbox {
 public:
  // For untrusted programs, throws with the remedy if a required layer is missing.
  explicit Sandbox(Trust trust);

  std::vector<Check> layers() const;

  WorkFolder make_folder() const { return {scratch_.path(), identity_.user()}; }
  Process start(Role role, const Launch& request) const;

  const std::filesystem::path& scratch_path() const { return scratch_.path(); }
  Watchdog& watchdog() const { return watchdog_; }

 private:
  Scratch scratch_;
  Identity identity_;
  bool filters_calls_ = kernel_filters_calls();
  // By role. Each takes milliseconds to build, and most commands need few.
  struct Filter {
    std::once_flag is_built;
    std::vector<sock_filter> program;
  };
  mutable std::array<Filter, 4> filters_;
  mutable Watchdog watchdog_;
};

}  // namespace snakepit
