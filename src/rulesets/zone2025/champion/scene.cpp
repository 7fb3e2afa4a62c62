#include "rulesets/zone2025/champion/scene.h"

namespace snakepit::zone2025::champion {
namespace {

constexpr std::size_t kMostPrizes = 64;
constexpr float kGrowthWorth = 0.4F;
constexpr float kChestFactor = 0.85F;  // since the race for it is easily lost

}  // namespace

Scene::Scene(const Sight& seen, const Sight::Snake& own) : sight(seen), self(own) {
  std::ranges::fill(closes, INT16_MAX);
  for (const ZoneStep& step : kZoneSteps) {
    const auto from = static_cast<std::int16_t>(std::max(step.tick - sight.tick, 0) + 1);
    for (const Cell cell : kBoard) {
      if (!step.area.contains(cell)) closes[cell] = std::min(closes[cell], from);
    }
  }
  for (const Sight::Snake& snake : sight.snakes) {
    if (&snake == &self) continue;
    rivals.push_back(&snake);
    for_each_cell(
        snake, [&](Cell cell, std::int16_t tick) { clears[cell] = std::max(clears[cell], tick); });
  }

  const auto add = [&](Cell cell, float worth, int life, Prize::Kind kind) {
    const int last =
        std::min({life == kForEver ? sight.ticks_left : life, sight.ticks_left, closes[cell] - 1});
    if (last > 0 || kind == Prize::Kind::chest) prizes.push_back({cell, worth, last, kind});
  };
  for (const Item& item : sight.food) {
    if (item.value == kTrapItem) {
      traps[item.cell] = true;
    } else {
      add(item.cell, item.value == kGrowthItem ? kGrowthWorth : static_cast<float>(item.value),
          item.life, Prize::Kind::food);
    }
  }
  if (sight.chest) {
    const float worth = kChestFactor * static_cast<float>(sight.chest->worth);
    add(sight.chest->cell, worth, kForEver, Prize::Kind::chest);
    for (const Cell key : sight.keys) add(key, worth, kForEver, Prize::Kind::key);
  }
  std::ranges::stable_sort(prizes, {}, [&](const Prize& prize) {
    return std::pair(-static_cast<int>(prize.kind), distance(prize.cell, self.head()));
  });
  prizes.resize(std::min(prizes.size(), kMostPrizes));
}

}  // namespace snakepit::zone2025::champion
