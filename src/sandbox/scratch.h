#pragma once

#include <sys/types.h>

#include <filesystem>
#include <memory>
#include <system_error>

#include "core/descriptor.h"
#include "core/message.h"

namespace snakepit {

// The system's temporary folder is full, or cannot be written.
class ScratchError : public std::system_error {
 public:
  explicit ScratchError(int cause);

  const char* what() const noexcept override { return message_->english.c_str(); }
  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;
};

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
