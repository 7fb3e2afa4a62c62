#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

namespace snakepit::solo {

enum class Speed : std::uint8_t { slow, normal, fast };

inline constexpr std::array<std::string_view, 3> kSpeedNames{"slow", "normal", "fast"};

constexpr std::chrono::microseconds at_speed(std::chrono::microseconds delay, Speed speed) {
  constexpr std::array kSixths{9, 6, 4};
  return delay * kSixths[static_cast<std::size_t>(speed)] / 6;
}

}  // namespace snakepit::solo
