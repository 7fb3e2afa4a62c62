#pragma once

#include "core/files.h"
#include "sandbox/pipe.h"

namespace snakepit {

// For a library that takes only a path.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = "") : file_(memory_file()) {
    write_all(file_.get(), bytes, "write a file in memory");
  }

  int number() const { return file_.get(); }
  std::string path() const { return "/proc/self/fd/" + std::to_string(file_.get()); }

 private:
  Descriptor file_;
};

}  // namespace snakepit
