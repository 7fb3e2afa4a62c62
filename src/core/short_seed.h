#pragma once

#include <cstdint>
#include <random>

namespace snakepit {

// For a game that was given none. It is short enough to type again.
inline std::uint64_t short_seed() {
  return std::random_device()() % 1'000'000;
}

}  // namespace snakepit
