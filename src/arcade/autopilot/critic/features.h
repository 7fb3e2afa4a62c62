#pragma once

#include <array>
#include <cstddef>

// The critic is a small neural network that values a snake's shape. It learned by self-play on the
// usual board, and knows no other.
namespace snakepit::autopilot {

inline constexpr int kCriticSide = 30;
inline constexpr int kCriticCells = kCriticSide * kCriticSide;
inline constexpr std::size_t kRow = kCriticSide + 2;  // spots, with the margin
inline constexpr std::size_t kArea = kRow * kRow;

inline constexpr std::size_t kFeatureCount = 258;

// All that the critic sees of a snake. Any change to them needs newly trained networks.
using Features = std::array<float, kFeatureCount>;

struct FeatureList {
  Features values{};
  std::size_t size = 0;

  template <typename Number>
  void add(Number value) {
    values[size++] = static_cast<float>(value);
  }

  // Adds the mean time until a flood reaches a target, as its parts in the spans that end at
  // `ends`. `spread` is given the time, takes a step, and returns how many targets are still dry.
  template <typename Ends, typename Spread>
  [[gnu::always_inline]] void add_flood_times(const Ends& ends, int targets, Spread spread) {
    int time = 0;
    int dry = targets;
    for (const int end : ends) {
      int waited = 0;
      for (; time < end && dry > 0; ++time) {
        waited += dry;
        dry = spread(time);
      }
      add(static_cast<float>(waited) / static_cast<float>(targets));
    }
  }
};

}  // namespace snakepit::autopilot
