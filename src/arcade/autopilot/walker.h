#pragma once

#include <cstdint>

#include "arcade/autopilot/guide.h"

namespace snakepit::autopilot {

enum class Gait : std::uint8_t { aimless, hugging, straight, level, upright };
inline constexpr std::uint64_t kGaitCount = 5;

// How a new route differs from an old one.
struct Detour {
  std::size_t kept = 0;  // steps of the old route; the next one differs from it
  int wander = 0;        // steps in the gait, before the guide takes over
  Gait gait = Gait::aimless;
  bool rejoins = false;      // follows the old route again where it meets it
  bool is_reckless = false;  // walls off pockets freely
  int most_steps = 0;
};

// Makes routes by playing them out, so every route that it finishes is legal.
class Walker {
 public:
  Walker(const Errand& errand, Random& random);

  // The route that detours start from.
  void adopt(const Route& route);
  // After how many of its steps there is another way to go.
  std::span<const std::size_t> forks() const { return forks_; }
  // Returns whether it reached the food.
  bool walk(const Detour& detour, const Guide& guide, Route& route);

 private:
  void enter(Spot spot, int time);
  unsigned choices(std::span<const Spot> route, Spot shunned) const;
  Spot exit_of(Spot head, unsigned choices) const;
  Spot choose(unsigned choices, const Route& route, const Detour& detour, const Guide& guide);
  float wander_cost(Spot to, const Route& route, Gait gait);
  float contact(Spot spot, int time, bool counts_old_body) const;

  const Errand& errand_;
  Random& random_;
  Route old_;
  std::vector<std::size_t> forks_;
  std::vector<std::uint16_t> place_in_old_;
  std::vector<Time> opens_;  // as in the errand, with the route so far
  std::vector<Time> block_opens_;
};

}  // namespace snakepit::autopilot
