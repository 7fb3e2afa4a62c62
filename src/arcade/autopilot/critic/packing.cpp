#include "arcade/autopilot/critic/packing.h"

#include <algorithm>
#include <cstdint>

namespace snakepit::autopilot {
namespace {

constexpr int kPackingSteps = 72;
constexpr int kHarmlessRing = 12;  // steps until it opens

enum class Habit : std::uint8_t { hugging, leftward, rightward };

struct Packer {
  const Town& town;
  int length;
  Spot head;
  int time = 0;
  std::array<Time, kArea> opens{};
  std::array<Time, kCriticCells / 2> block_opens{};

  void lay(Spot spot, int until) {
    const Blocks blocks = town.blocks(spot);
    opens[spot] = block_opens[blocks.clockwise] = block_opens[blocks.counter] =
        static_cast<Time>(until);
  }

  // For how many steps a cell would lie beside the body or the border.
  int contact(Spot spot) const {
    int steps = town.walls(spot) * length * 3 / 5;
    for (const Spot beside : town.around(spot)) steps += std::max(opens[beside] - time, 0);
    return steps;
  }

  Spot choose(Habit habit) const {
    const FewSpots& exits = town.streets().exits[head];
    const Spot one = exits[0];
    const Spot other = exits[exits.size() - 1];
    if (std::max(opens[one], opens[other]) > time) return opens[one] < opens[other] ? one : other;
    const std::uint16_t block = town.block_entered(head, one);
    const int shut = block_opens[block];
    const int other_shut = block_opens[town.block_entered(head, other)];
    if (std::max(shut, other_shut) > time + kHarmlessRing) return shut > other_shut ? other : one;
    if (habit == Habit::hugging) return contact(one) > contact(other) ? one : other;
    return (block == town.blocks(one).clockwise) == (habit == Habit::leftward) ? one : other;
  }
};

void pack(Packer packer, Habit habit, FeatureList& features) {
  // What a step costs, in edges of outline, decides how far it pays to go on.
  constexpr std::array kStepCosts{0.0F, 0.4F, -0.3F};
  const Cell start = packer.town.cell_of(packer.head);
  const float edges_a_step = 2 / static_cast<float>(packer.length);
  std::array<float, kStepCosts.size()> least{};
  float outline = 0;
  int paying_steps = 0;
  for (packer.time = 1; packer.time <= kPackingSteps; ++packer.time) {
    packer.head = packer.choose(habit);
    outline += 4 - edges_a_step * static_cast<float>(packer.contact(packer.head));
    packer.lay(packer.head, packer.time + packer.length);
    const float before = least.back();
    for (std::size_t index = 0; index < least.size(); ++index) {
      least[index] =
          std::min(least[index], outline + kStepCosts[index] * static_cast<float>(packer.time));
    }
    paying_steps = least.back() < before ? packer.time : paying_steps;
    if (packer.time == 8 || packer.time == 24) features.add(outline);
  }
  features.add(outline);
  for (const float gain : least) features.add(gain);
  features.add(paying_steps);
  features.add(distance(start, packer.town.cell_of(packer.head)));
}

}  // namespace

void add_packing(const Town& town, const Timetable& snake, FeatureList& features) {
  Packer packer{town, snake.length(), snake.head()};
  int until = 0;
  for (const Spot spot : snake.body) packer.lay(spot, ++until);
  for (const Habit habit : {Habit::hugging, Habit::leftward, Habit::rightward})
    pack(packer, habit, features);
}

}  // namespace snakepit::autopilot
