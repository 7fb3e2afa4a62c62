#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <vector>

namespace snakepit {

enum class Role : std::uint8_t {
  bot,   // one process with one thread
  tool,  // a compiler, which starts programs of its own
  threaded_bot,
  threaded_tool,  // it may also make folders
};

// Stands for the process's own ID in a filter, until that is known.
inline constexpr std::uint32_t kOwnPidMark = 0x7E5A1F1D;

bool kernel_filters_calls();

// The seccomp allow-list. A call that is not on it fails with an error.
std::vector<sock_filter> call_filter(Role role);

}  // namespace snakepit
