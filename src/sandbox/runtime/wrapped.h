#pragma once

#include <features.h>

#include <array>
#include <string_view>

namespace snakepit::runtime {

// The libc functions that the runtime stands in front of.
inline constexpr auto kWrapped = std::to_array<std::string_view>({
  "time", "clock", "clock_gettime", "times", "getrusage", "getpid",              // per_move.cpp
      "malloc", "calloc", "realloc", "aligned_alloc", "posix_memalign", "mmap",  // refusals.cpp
      "scanf", "fscanf", "__isoc99_scanf", "__isoc99_fscanf",                    // fast_scanf.cpp
#if __GLIBC_PREREQ(2, 38)
      "__isoc23_scanf", "__isoc23_fscanf",
#endif
});

}  // namespace snakepit::runtime
