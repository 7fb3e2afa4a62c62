#pragma once

#include <span>

#include "core/descriptor.h"

namespace snakepit {

// Zeroed memory that a bot can map too. It can write anything there, at any time while it runs.
class SharedMemory {
 public:
  explicit SharedMemory(std::size_t bytes);
  ~SharedMemory();
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;

  std::span<char> bytes() const { return bytes_; }
  template <typename Value>
  Value& as() const {
    return *reinterpret_cast<Value*>(bytes_.data());
  }
  int descriptor() const { return file_.get(); }
  // Once the last process that needs it has been started.
  void close_descriptor() { file_.reset(); }

 private:
  Descriptor file_;
  std::span<char> bytes_;
};

}  // namespace snakepit
