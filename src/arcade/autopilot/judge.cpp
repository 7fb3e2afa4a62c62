#include "arcade/autopilot/judge.h"

#include <algorithm>
#include <cmath>

#include "arcade/autopilot/vectorised.h"

namespace snakepit::autopilot {
namespace {

constexpr int kMostCentral = 16;
constexpr float kTunedSide = 30;

// Over the cells and those `offset` further on: for how long one is body and the other is not,
// leaving out the time before `from`.
SNAKEPIT_VECTORISED int outline_of(const Time* opens, const Time* inside, std::size_t count,
                                   std::size_t offset, Time from) {
  int sum = 0;
  for (std::size_t at = 0; at < count - offset; ++at) {
    const Time here = opens[at];
    const Time there = opens[at + offset];
    const auto lasts = static_cast<Time>(std::max(std::max(here, there), from) -
                                         std::max(std::min(here, there), from));
    sum += static_cast<Time>(lasts & inside[at] & inside[at + offset]);
  }
  return sum;
}

// For how long the cells are free between two of the body.
SNAKEPIT_VECTORISED int alleys_of(const Time* opens, std::size_t count, std::size_t offset) {
  int sum = 0;
  for (std::size_t at = 0; at < count - 2 * offset; ++at) {
    const Time before = opens[at];
    const Time after = opens[at + 2 * offset];
    sum += std::max<Time>(static_cast<Time>(std::min(before, after) - opens[at + offset]), 0);
  }
  return sum;
}

SNAKEPIT_VECTORISED int weighted_sum(const Time* opens, const Time* weights, std::size_t count) {
  int sum = 0;
  for (std::size_t at = 0; at < count; ++at) sum += opens[at] * weights[at];
  return sum;
}

SNAKEPIT_VECTORISED int sum_where_free(const Time* opens, const Time* weights, std::size_t count) {
  int sum = 0;
  for (std::size_t at = 0; at < count; ++at) sum += static_cast<Time>(opens[at] == 0) * weights[at];
  return sum;
}

}  // namespace

Judge::Judge(const Town& town, const Roads& roads)
    : town_(town), flood_(town, roads), side_(std::sqrt(static_cast<float>(town.size().cells()))) {
  const std::vector<Time> zeros(town.spot_count());
  terrain_ = {zeros, zeros, zeros, zeros, zeros};
  const Size size = town.size();
  const int diagonal = size.rows * size.rows + size.columns * size.columns;
  for (const Spot spot : town.spots()) {
    const int across = 2 * town.cell_of(spot).column + 1 - size.columns;
    const int down = 2 * town.cell_of(spot).row + 1 - size.rows;
    terrain_.inside[spot] = -1;
    terrain_.walls[spot] = static_cast<Time>(town.walls(spot));
    terrain_.centrality[spot] =
        static_cast<Time>((diagonal - across * across - down * down) * kMostCentral / diagonal);
    terrain_.across[spot] = static_cast<Time>(across);
    terrain_.down[spot] = static_cast<Time>(down);
  }
}

float Judge::cost_of_shape(const Timetable& snake, const Knobs& knobs) const {
  const Time* opens = snake.opens.data();
  const std::size_t count = snake.opens.size();
  const auto length = static_cast<float>(snake.length());
  const auto lasting = [&](int sum) { return static_cast<float>(sum) / length; };
  const auto body_sum = [&](const std::vector<Time>& weights) {
    return lasting(weighted_sum(opens, weights.data(), count));
  };
  const auto from_head = [&](const std::vector<Time>& offsets) {
    const auto free = static_cast<float>(town_.size().cells() - snake.length());
    return std::abs(static_cast<float>(sum_where_free(opens, offsets.data(), count)) / free -
                    static_cast<float>(offsets[snake.head()])) /
           2;
  };
  const auto stride = static_cast<std::size_t>(town_.stride());
  const auto outline_from = [&](int time) {
    const Time* inside = terrain_.inside.data();
    return lasting(outline_of(opens, inside, count, 1, static_cast<Time>(time)) +
                   outline_of(opens, inside, count, stride, static_cast<Time>(time)));
  };
  const float alleys = lasting(alleys_of(opens, count, 1) + alleys_of(opens, count, stride));
  const float across = body_sum(terrain_.across) * 2 / length / side_;
  const float down = body_sum(terrain_.down) * 2 / length / side_;
  const float form = knobs[outline] * outline_from(0) +
                     knobs[young_outline] * outline_from(snake.length() / 2) +
                     knobs[alley] * alleys + knobs[border] * body_sum(terrain_.walls) +
                     knobs[middle] * body_sum(terrain_.centrality) / kMostCentral +
                     knobs[balance] * 100 * (across * across + down * down);
  // A bad shape lasts for fewer foods on a small board.
  return form * std::sqrt(side_ / kTunedSide) +
         knobs[remoteness] * (from_head(terrain_.across) + from_head(terrain_.down));
}

float Judge::cost(const Timetable& snake, const Knobs& knobs, float limit) {
  const int free = town_.size().cells() - snake.length();
  if (free == 0) return 0;
  float cost = cost_of_shape(snake, knobs);
  float step_cost = knobs[next_food] / static_cast<float>(free);
  flood_.start(snake);
  for (int time = 0, dry = free; dry > 0 && cost <= limit; ++time) {
    if (time == static_cast<int>(side_)) step_cost += knobs[far_food] / static_cast<float>(free);
    cost += step_cost * static_cast<float>(dry);
    dry = flood_.spread();
  }
  return cost;
}

}  // namespace snakepit::autopilot
