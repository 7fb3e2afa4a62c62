#pragma once

#include <optional>
#include <string>

#include "sandbox/memory_file.h"

namespace snakepit::queue {

// A certificate, key or credentials file, for a library that opens it by name and reads only plain
// text. One that was saved in another way is copied into memory, for as long as this lives.
class PemFile {
 public:
  // An empty name stands for none. Throws InputError if it cannot be read.
  explicit PemFile(const std::string& name);

  const char* path() const { return path_.c_str(); }

 private:
  std::string path_;
  std::optional<MemoryFile> copy_;
};

}  // namespace snakepit::queue
