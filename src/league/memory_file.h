#pragma once

#include <sys/mman.h>

#include "core/files.h"

namespace snakepit::league {

// For a library that takes only a path.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = "")
      : file_(checked(memfd_create("sheet", MFD_CLOEXEC), "make a file in memory")) {
    write_all(file_.get(), bytes, "write a file in memory");
  }

  std::string path() const { return "/proc/self/fd/" + std::to_string(file_.get()); }

 private:
  Descriptor file_;
};

}  // namespace snakepit::league
