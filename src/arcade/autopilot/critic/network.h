#pragma once

#include <cstdint>
#include <utility>

#include "arcade/autopilot/critic/features.h"

namespace snakepit::autopilot {

// Gives the steps that a shape will cost until the board is full, but for a constant for each
// length. It adds a weighted sum of the features to what two layers of rectified units make of
// them. A file in networks/ is one of these, byte for byte; bench/train makes them.
struct Network {
  static constexpr std::size_t kFirst = 64;
  static constexpr std::size_t kSecond = 16;
  static constexpr std::size_t kKnots = 9;
  static constexpr float kUsualCost = 20;  // the unit of the last layer
  static constexpr float kFurthest = 6;    // standard deviations that a feature is cut off at

  // The weights that depend on the snake's length.
  struct Knot {
    Features mean;
    Features scale;
    Features direct;
    std::array<float, kFirst> bias;
    std::array<float, kSecond> last;

    Features standardised(const Features& features) const;
  };

  std::int32_t shortest = 0;  // the lengths that it knows, over which the knots are spread
  std::int32_t longest = 0;
  std::array<Knot, kKnots> knots{};
  std::array<std::array<float, kFirst>, kFeatureCount> first{};
  std::array<std::array<float, kSecond>, kFirst> second{};
  std::array<float, kSecond> second_bias{};

  bool knows(int length) const { return length >= shortest && length <= longest; }
  // The knot before a length, and the share of the next one.
  std::pair<std::size_t, float> place_of(int length) const;
  Knot at(int length) const;
  float cost(const Features& features, const Knot& knot) const;
};

const Network& streets_network();
const Network& opening_network();

}  // namespace snakepit::autopilot
