#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace snakepit::store {

// Of a tournament or a comparison. One that is running is taken up again after a restart. One in
// review waits for the teacher to approve whose file is whose.
enum class JobState : std::uint8_t { running, done, stopped, review, failed };

inline constexpr std::array<std::string_view, 5> kJobStateNames{"running", "done", "stopped",
                                                                "review", "failed"};

constexpr std::string_view name_of(JobState state) {
  return kJobStateNames[static_cast<std::size_t>(state)];
}

inline JobState job_state_named(std::string_view name) {
  return static_cast<JobState>(std::find(kJobStateNames.begin(), kJobStateNames.end() - 1, name) -
                               kJobStateNames.begin());
}

}  // namespace snakepit::store
