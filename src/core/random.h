#pragma once

#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

namespace snakepit {

// SplitMix64 with our own distributions. Those of the standard library differ between versions,
// and stored replays depend on every number drawn here.
class Random {
 public:
  // Streams with different labels are independent, so one can be made anew at any time from what
  // it is for, and there is no state to save.
  explicit Random(std::uint64_t seed, std::initializer_list<std::uint64_t> labels = {})
      : state_(seed) {
    for (const std::uint64_t label : labels) state_ = next() ^ label;
  }

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  // Uniform in [0, bound).
  std::uint64_t below(std::uint64_t bound) {
    assert(bound > 0);
    const std::uint64_t uneven_part = -bound % bound;
    std::uint64_t drawn = next();
    while (drawn < uneven_part) drawn = next();
    return drawn % bound;
  }

  // Uniform in [0, 1).
  float fraction() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }

  // An index, each as likely as its weight. Some weight must be positive.
  std::size_t weighted(std::span<const std::uint64_t> weights) {
    std::uint64_t total = 0;
    for (const std::uint64_t weight : weights) total += weight;
    std::uint64_t drawn = below(total);
    std::size_t index = 0;
    while (drawn >= weights[index]) drawn -= weights[index++];
    return index;
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace snakepit
