#pragma once

#include <cstdint>

#include "rulesets/zone2025/champion/race.h"

namespace snakepit::zone2025::champion {

// A beam search over routes from prize to prize.
class Routes {
 public:
  static constexpr int kLastTick = 80;

  Routes(const Scene& scene, const Race& race);

  // Of the best route that starts on `start`, where the head is after this move.
  float worth_from(Cell start, Heading heading) const;

 private:
  struct Route {
    Cell cell;
    int tick = 0;
    std::uint64_t taken = 0;
    float worth = 0;
    float key_chance = 0;
    int key_until = 0;
    float promise = 0;  // with what is to come
  };

  struct Sample {
    Cell cell;
    int steps;  // from the nearest rival
  };

  float gain(std::size_t index, int tick) const;
  float outlook_at(Cell cell) const;
  float discount_of_outlook(int tick) const;
  void extend(const Route& from, std::size_t index, int tick, std::vector<Route>& next) const;

  const Scene& scene_;
  const Race& race_;
  std::array<float, kLastTick + 1> discounts_{};
  std::array<float, kLastTick + 1> big_discounts_{};
  std::vector<Sample> samples_;  // spread over the zone
  std::vector<float> outlooks_;  // by prize
};

}  // namespace snakepit::zone2025::champion
