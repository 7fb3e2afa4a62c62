#include "experience.h"

#include <algorithm>

#include "arcade/autopilot/errand.h"
#include "arcade/autopilot/flight.h"
#include "arcade/autopilot/planner.h"
#include "core/parallel.h"

namespace snakepit::autopilot {
namespace {

struct Meal {
  Features features;
  Luck luck;
  float steps = 0;
};

struct Game {
  std::vector<Meal> meals;
  std::uint64_t steps = 0;
};

Eigen::Vector3f surroundings(const Town& town, const Timetable& snake, Spot spot) {
  int contact = 0;
  for (const Spot beside : town.around(spot)) contact += snake.opens[beside];
  const Cell cell = town.cell_of(spot);
  const int off_centre =
      std::abs(2 * cell.row + 1 - kCriticSide) + std::abs(2 * cell.column + 1 - kCriticSide);
  return Eigen::Vector3i(std::min(contact, snake.length()), town.walls(spot), off_centre)
      .cast<float>();
}

// The floods' features are means over the free cells, so these are the same for the food alone.
Luck luck_of(const Town& town, const Roads& roads, const Timetable& snake, Spot food,
             const Features& means) {
  FeatureList own;
  const int earliest = Errand(town, roads, snake, food, {}).earliest[food];
  int start = 0;
  for (const int end : kFloodSpans) {
    own.add(std::clamp(earliest, start, end) - start);
    start = end;
  }
  if (roads.are_one_way) {
    const Rows open = free_rows(snake);
    Rows target;
    target.add(food);
    for (const Caution caution : kCautions) add_ring_flood(snake, open, target, caution, own);
  }
  Luck luck = Luck::Zero();
  for (std::size_t at = 0; at < own.size; ++at)
    luck[static_cast<Eigen::Index>(at)] = own.values[at] - means[at];
  const auto free = static_cast<float>(kCriticCells - snake.length());
  luck.tail<3>() = surroundings(town, snake, food);
  for (const Spot spot : town.spots()) {
    if (snake.opens[spot] == 0) luck.tail<3>() -= surroundings(town, snake, spot) / free;
  }
  return luck;
}

Game play_stages(const Tuning& tuning, std::uint64_t seed, const Experience& experience) {
  const Size size{kCriticSide, kCriticSide};
  const Town town(size);
  Survey by_streets(town, town.streets());
  Survey by_open_ground(town, town.open_ground());
  Flight flight(size, make_planner(size, tuning), seed);
  const auto grow_to = [&](int length) {
    while (flight.board().length() < length) flight.step();
  };
  Game game;
  for (const Stage& stage : experience) {
    grow_to(stage.length);
    const Timetable snake(town, flight.board());
    const Features features = (stage.is_opening ? by_open_ground : by_streets).features_of(snake);
    const Luck luck = luck_of(town, stage.is_opening ? town.open_ground() : town.streets(), snake,
                              town.spot_of(flight.board().food()), features);
    const std::uint64_t before = flight.steps();
    grow_to(stage.length + 1);
    game.meals.push_back({features, luck, static_cast<float>(flight.steps() - before)});
  }
  game.steps = flight.steps();
  return game;
}

}  // namespace

double gather(const Tuning& tuning, std::uint64_t first_seed, std::size_t games,
              Experience& experience) {
  double steps = 0;
  map_in_order(
      games, available_cores(),
      [&](std::size_t game) { return play_stages(tuning, first_seed + game, experience); },
      [&](const Game& game) {
        steps += static_cast<double>(game.steps);
        for (std::size_t at = 0; at < experience.size(); ++at) {
          experience[at].features.push_back(game.meals[at].features);
          experience[at].lucks.push_back(game.meals[at].luck);
          experience[at].steps.push_back(game.meals[at].steps);
        }
      });
  return steps / static_cast<double>(games);
}

}  // namespace snakepit::autopilot
