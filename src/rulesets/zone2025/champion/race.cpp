#include "rulesets/zone2025/champion/race.h"

#include "game/bots/terrain.h"

namespace snakepit::zone2025::champion {
namespace {

constexpr int kRuns = 6;
constexpr int kTicksWeStayNear = 24;
constexpr float kLateShare = 0.01F;  // rivals are not that predictable
constexpr int kTicksOfResolve = 4;   // between a rival's changes of mind
constexpr int kSoon = 3;
constexpr float kWhim = 0.6F;  // how far a rival's taste for a prize varies from run to run

struct Runner {
  Cell cell;
  bool has_key = false;
  std::optional<std::size_t> target{};
};

bool wants(const Runner& runner, const Prize& prize) {
  return prize.kind == Prize::Kind::food || runner.has_key == (prize.kind == Prize::Kind::chest);
}

void step_toward(Cell& cell, Cell goal, Random& random) {
  const int rows = goal.row - cell.row;
  const int columns = goal.column - cell.column;
  if (rows != 0 && (columns == 0 || (random.next() & 1U) == 0)) {
    cell = neighbour(cell, rows < 0 ? Heading::up : Heading::down);
  } else if (columns != 0) {
    cell = neighbour(cell, columns < 0 ? Heading::left : Heading::right);
  }
}

}  // namespace

Race::Race(const Scene& scene) : chances_(scene.prizes.size()), rivals_(scene.rivals) {
  for (int number = 0; number < kRuns; ++number) run(scene, Random(number));
  for (auto& chances : chances_) {
    float left = 1;
    for (float& chance : chances) {
      // A careful rival gives way to a head that comes on the same tick.
      const float taken = std::exchange(chance, left);
      left -= taken * (1 - kLateShare) / static_cast<float>(kRuns);
    }
  }
}

// Counts each prize on the tick of its taking.
void Race::run(const Scene& scene, Random random) {
  const std::vector<Prize>& prizes = scene.prizes;
  std::vector<float> tastes;
  tastes.reserve(prizes.size());
  for (const Prize& prize : prizes) tastes.push_back(prize.worth * (1 + kWhim * random.fraction()));
  std::vector<Runner> runners;
  runners.reserve(scene.rivals.size());
  for (const Sight::Snake* rival : scene.rivals)
    runners.push_back({rival->head(), rival->key_ticks > 0});

  const auto choose = [&](const Runner& runner, int tick) {
    std::optional<std::size_t> target;
    float best = 0;
    for (std::size_t index = 0; index < prizes.size(); ++index) {
      const Prize& prize = prizes[index];
      const int steps = std::max(distance(runner.cell, prize.cell), 1);
      if (tastes[index] <= best * static_cast<float>(steps) || !wants(runner, prize) ||
          tick + steps - 1 > prize.last_tick)
        continue;
      const auto is_closer = [&](Cell cell) { return distance(cell, prize.cell) < steps; };
      const bool is_contested = (tick <= kTicksWeStayNear && is_closer(scene.self.head())) ||
                                std::ranges::any_of(runners, is_closer, &Runner::cell);
      const float appeal = tastes[index] / static_cast<float>(steps) *
                           (is_contested ? static_cast<float>(kAppealOfContestedFood) : 1);
      if (appeal <= best) continue;
      best = appeal;
      target = index;
    }
    return target;
  };
  for (int tick = 1; tick <= kTicks; ++tick) {
    for (Runner& runner : runners) {
      if (!runner.target || tastes[*runner.target] == 0 || tick % kTicksOfResolve == 0)
        runner.target = choose(runner, tick);
      if (goals_.size() < runners.size())
        goals_.push_back(runner.target ? prizes[*runner.target].cell : runner.cell);
      if (tick == kSoon && heads_soon_.size() < runners.size()) heads_soon_.push_back(runner.cell);
      if (!runner.target) continue;
      const Prize& prize = prizes[*runner.target];
      step_toward(runner.cell, prize.cell, random);
      if (runner.cell != prize.cell) continue;
      tastes[*runner.target] = 0;
      ++chances_[*runner.target][static_cast<std::size_t>(tick)];
      runner.has_key = runner.has_key || prize.kind == Prize::Kind::key;
      if (prize.kind != Prize::Kind::chest) continue;
      for (std::size_t index = 0; index < prizes.size(); ++index) {
        if (prizes[index].kind == Prize::Kind::key) tastes[index] = 0;
      }
    }
  }
}

}  // namespace snakepit::zone2025::champion
