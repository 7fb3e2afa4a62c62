#include "experience.h"

#include <algorithm>

#include "arcade/autopilot/errand.h"
#include "core/error.h"
#include "core/files.h"
#include "core/parallel.h"

namespace snakepit::autopilot {
namespace {

constexpr std::size_t kMostGameBytes = 16 << 20;

using Luck = Eigen::Matrix<float, kLucks, 1>;

struct Meal {
  Features shape{};
  float steps = 0;
  Features sequel{};
  Luck luck;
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

std::vector<Meal> meals_of(const Game& game, int shortest, int longest) {
  const int opening = last_opening_length();
  const Town town({kCriticSide, kCriticSide});
  Survey by_streets(town, town.streets());
  Survey by_open_ground(town, town.open_ground());
  const auto measure = [&](const Timetable& snake) {
    return (snake.length() <= opening ? by_open_ground : by_streets).features_of(snake);
  };
  std::vector<Meal> meals;
  Timetable played = lone_head(game[0][0].route[0]);
  Timetable snake;
  Timetable after;
  for (const Turn& turn : std::span(game).first(static_cast<std::size_t>(longest) - 1)) {
    const Timetable before = played;
    played.follow(before, turn[0].route);
    if (played.length() < shortest) continue;
    const Roads& roads = played.length() <= opening ? town.open_ground() : town.streets();
    for (const Branch& branch : turn) {
      snake.follow(before, branch.route);
      after.follow(snake, branch.sequel);
      const bool is_measured =
          &branch == turn.data() && !meals.empty();  // as the last turn's sequel
      const Features shape = is_measured ? meals[meals.size() - kBranches].sequel : measure(snake);
      meals.push_back({shape, static_cast<float>(branch.sequel.size() - 1), measure(after),
                       luck_of(town, roads, snake, branch.sequel.back(), shape)});
    }
  }
  return meals;
}

}  // namespace

void Shapes::set(Eigen::Index index, const Features& features) {
  const auto values = Eigen::VectorXf::Map(features.data(), kFeatures);
  if (index == 0) origin_ = values;
  offsets_.col(index) = (values - origin_).cast<Eigen::half>();
}

Features Shapes::operator[](Eigen::Index index) const {
  Features features;
  Eigen::VectorXf::Map(features.data(), kFeatures) = offsets_.col(index).cast<float>() + origin_;
  return features;
}

Experience experience_of(std::span<const std::filesystem::path> games, int shortest, int longest) {
  const Eigen::Index columns = std::ssize(games) * kGroup;
  Experience experience;
  for (int length = shortest; length <= longest; ++length) {
    Stage& stage = experience.emplace_back();
    stage.length = length;
    stage.shapes.reserve(columns);
    stage.steps.resize(columns);
    stage.sequels.reserve(columns);
    stage.lucks.resize(kLucks, columns);
  }
  Eigen::Index first = 0;
  map_in_order(
      games.size(), available_cores(),
      [&](std::size_t index) {
        const std::string bytes = read_file(games[index], kMostGameBytes);
        return meals_of(at_place(games[index].string(), [&] { return game_in(bytes); }), shortest,
                        longest);
      },
      [&](const std::vector<Meal>& meals) {
        auto meal = meals.begin();
        for (Stage& stage : experience) {
          for (Eigen::Index column = first; column < first + kGroup; ++column, ++meal) {
            stage.shapes.set(column, meal->shape);
            stage.steps[column] = meal->steps;
            stage.sequels.set(column, meal->sequel);
            stage.lucks.col(column) = meal->luck;
          }
        }
        first += kGroup;
      });
  return experience;
}

Eigen::MatrixXf weighed(Eigen::MatrixXf columns) {
  columns.colwise() -= columns.rowwise().mean().eval();
  for (Eigen::Index first = 0; first < columns.cols(); first += kGroup) {
    auto turn = columns.middleCols<kGroup>(first);
    turn.colwise() -= ((1 - kWeightOfTurns) * turn.rowwise().mean()).eval();
  }
  return columns;
}

}  // namespace snakepit::autopilot
