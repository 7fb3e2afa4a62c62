#pragma once

#include "core/random.h"
#include "rulesets/zone2025/champion/scene.h"

namespace snakepit::zone2025::champion {

// How long each prize will be left to us, if each rival heads for what pays best for the way.
class Race {
 public:
  static constexpr int kTicks = 48;

  explicit Race(const Scene& scene);

  // That no rival has taken it before that tick.
  float chance(std::size_t prize, int tick) const {
    return chances_[prize][static_cast<std::size_t>(std::min(tick, kTicks))];
  }
  // Where it is heading now.
  Cell goal_of(const Sight::Snake& rival) const {
    return goals_[static_cast<std::size_t>(std::ranges::find(rivals_, &rival) - rivals_.begin())];
  }
  // Where the rivals may be in a few ticks.
  std::span<const Cell> heads_soon() const { return heads_soon_; }

 private:
  void run(const Scene& scene, Random random);

  std::vector<std::array<float, kTicks + 1>> chances_;
  std::span<const Sight::Snake* const> rivals_;
  std::vector<Cell> goals_;
  std::vector<Cell> heads_soon_;
};

}  // namespace snakepit::zone2025::champion
