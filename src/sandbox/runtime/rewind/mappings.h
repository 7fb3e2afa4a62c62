#pragma once

#include "sandbox/runtime/rewind/gate.h"

namespace snakepit::runtime {

// What the bot has mapped, and how far it has moved the heap's end.
class Mappings {
 public:
  void take_snapshot();
  // Makes a call of brk, mmap, munmap, mremap, mprotect or madvise for the bot.
  long make(const Call& request);
  void rewind();

 private:
  struct Range {
    long begin;
    long end;
  };

  Range* find(long begin, long bytes);
  void add(long begin, long bytes);

  long heap_end_;
  bool heap_moved_;
  std::size_t count_;
  std::array<Range, 4096> ranges_;
};

}  // namespace snakepit::runtime
