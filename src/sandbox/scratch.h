#pragma once

#include <sys/types.h>

#include <filesystem>

#include "core/descriptor.h"

namespace snakepit {

// A private temporary folder that goes away with us, however we end. A small shell waits for us to
// die and then removes it. If that is killed as well, the next run sweeps it up.
class Scratch {
 public:
  Scratch();
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }

 private:
  void start_janitor();

  std::filesystem::path path_;
  Descriptor in_use_;  // holds a lock on the folder
  Descriptor lifeline_;
  pid_t janitor_ = -1;
};

}  // namespace snakepit
