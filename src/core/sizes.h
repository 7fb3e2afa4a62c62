#pragma once

#include <cstddef>

namespace snakepit {

inline constexpr std::size_t kKilobyte = 1024;
inline constexpr std::size_t kMegabyte = 1024 * kKilobyte;

}  // namespace snakepit
