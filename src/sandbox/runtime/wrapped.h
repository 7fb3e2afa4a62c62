#pragma once

#include <features.h>

#include <array>
#include <string_view>

namespace snakepit::runtime {

// The libc functions that the runtime stands in front of.
// clang-format off
inline constexpr auto kWrapped = std::to_array<std::string_view>({
    // per_move.cpp
    "time", "getpid",
    // clocks.cpp
    "clock", "clock_gettime", "gettimeofday", "timespec_get", "ftime", "times", "getrusage",
    "clock_nanosleep", "nanosleep", "thrd_sleep", "usleep", "sleep", "select", "poll",
    // start.cpp
    "__register_frame_info", "__deregister_frame_info",
    // refusals.cpp
    "malloc", "calloc", "realloc", "aligned_alloc", "posix_memalign", "mmap",
    // fast_scanf.cpp
    "scanf", "fscanf", "__isoc99_scanf", "__isoc99_fscanf",
#if __GLIBC_PREREQ(2, 38)
    "__isoc23_scanf", "__isoc23_fscanf",
#endif
#if defined(__x86_64__)
    // rewind/gate.cpp and rewind/moves.cpp. Those with two underscores are what stdio calls.
    "read", "__read", "write", "__write", "__lseek64", "_exit",
#endif
});
// clang-format on

}  // namespace snakepit::runtime
