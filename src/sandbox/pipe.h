#pragma once

#include <sys/types.h>

#include <string>

#include "core/descriptor.h"

namespace snakepit {

struct Pipe {
  // `mode` says who may open it again through /proc/self/fd, as "/dev/stderr" does.
  explicit Pipe(mode_t mode = 0);

  Descriptor read_end;
  Descriptor write_end;
};

// Collects what a program writes to a stream, up to a limit. The rest is read and dropped, so that
// the program never hangs on it.
class Capture {
 public:
  Capture(std::size_t max_bytes, mode_t mode);

  // For the program. Call `handed_over` once it has its copy.
  int write_end() const { return pipe_.write_end.get(); }
  void handed_over() { pipe_.write_end.reset(); }

  // For poll: negative once the stream has ended.
  int read_end() const { return pipe_.read_end.get(); }
  // Reads what is waiting, and never blocks.
  void drain();

  bool overflowed() const { return overflowed_; }
  std::string_view text() const { return text_; }
  // What the program wrote by another way, before all that came through the pipe.
  void put_first(std::string_view text);
  // Gives up what was collected, and starts anew.
  std::string take();

 private:
  Pipe pipe_;
  std::size_t max_bytes_;
  std::string text_;
  bool overflowed_ = false;
};

void make_nonblocking(const Descriptor& descriptor);

// An empty file in memory.
Descriptor memory_file(unsigned flags = 0);

}  // namespace snakepit
