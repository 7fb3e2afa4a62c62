#include "similarity/play/textbook.h"

#include <algorithm>

namespace snakepit::similarity {
namespace {

constexpr int kFar = 10'000;

enum class Diet { beans, beans_and_growth, everything };
enum class Aim {
  nearest_to_head,
  nearest_to_step,
  nearest_by_path,
  worth_by_distance,
  worth_by_distance_plus_one,
};

using Costs = std::array<int, kHeadings.size()>;

std::vector<Cell> food_in(const Position& position, Diet diet) {
  std::vector<Cell> cells;
  for (const Cell cell : position.board()) {
    const Food food = position.food[cell];
    const bool is_wanted = food == Food::growth   ? diet != Diet::beans
                           : food == Food::shield ? diet == Diet::everything
                                                  : food != Food::none && food != Food::trap;
    if (is_wanted) cells.push_back(cell);
  }
  return cells;
}

Board<std::int16_t> steps_to(std::vector<Cell> cells, const Board<bool>& blocked) {
  Board<std::int16_t> steps(blocked.extent());  // one more than the distance, and 0 for no way
  for (const Cell cell : cells) steps[cell] = 1;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (const Heading heading : kHeadings) {
      const Cell next = neighbour(cells[index], heading);
      if (!steps.extent().contains(next) || blocked[next] || steps[next] != 0) continue;
      steps[next] = static_cast<std::int16_t>(steps[cells[index]] + 1);
      cells.push_back(next);
    }
  }
  return steps;
}

// Of equals, the first that a bot reads.
Cell target_among(const std::vector<Cell>& food, Aim aim, const Question& question) {
  return std::ranges::min(food, {}, [&](Cell cell) -> double {
    const int steps = distance(cell, question.position.snakes[question.seat].head());
    if (aim == Aim::nearest_to_head) return steps;
    const double worth = std::max(worth_of(question.position.food[cell]), 1);
    return (aim == Aim::worth_by_distance ? steps : steps + 1) / worth;
  });
}

Costs costs_of(const Question& question, std::vector<Cell> food, Aim aim,
               const Board<bool>& blocked) {
  const Snake& snake = question.position.snakes[question.seat];
  if (aim != Aim::nearest_to_step && aim != Aim::nearest_by_path && !food.empty())
    food = {target_among(food, aim, question)};
  const auto steps = aim == Aim::nearest_by_path ? steps_to(food, blocked) : Board<std::int16_t>();
  Costs costs;
  for (const Heading heading : kHeadings) {
    const Cell next = neighbour(snake.head(), heading);
    int& cost = costs[static_cast<std::size_t>(heading)] = kFar;
    if (heading == opposite(snake.heading) || !blocked.extent().contains(next) || blocked[next]) {
      cost = 4 * kFar;
    } else if (aim != Aim::nearest_by_path) {
      for (const Cell cell : food) cost = std::min(cost, distance(cell, next));
    } else if (steps[next] != 0) {
      cost = steps[next];
    }
  }
  return costs;
}

Costs shunning_heads(Costs costs, const Question& question) {
  const Snake& own = question.position.snakes[question.seat];
  for (const Heading heading : kHeadings) {
    const auto is_beside = [&](const Snake& other) {
      return &other != &own && other.alive() &&
             distance(other.head(), neighbour(own.head(), heading)) == 1;
    };
    if (std::ranges::any_of(question.position.snakes, is_beside))
      costs[static_cast<std::size_t>(heading)] += 2 * kFar;
  }
  return costs;
}

// One move for each usual way of breaking a tie.
void add_choices(const Costs& costs, Heading now, std::vector<Move>& moves) {
  using enum Heading;
  for (const auto& order : {std::array{left, left, up, right, down},
                            {down, down, right, up, left},
                            {up, up, down, left, right},
                            {left, left, right, up, down},
                            {now, left, up, right, down}}) {
    moves.push_back(toward(std::ranges::min(
        order, {}, [&](Heading heading) { return costs[static_cast<std::size_t>(heading)]; })));
  }
}

std::vector<Move> textbook_moves(const Question& question) {
  const Snake& snake = question.position.snakes[question.seat];
  // It minds all snakes, all but itself, or none.
  const Board<bool> bodies = cells_under_snakes(question.position);
  std::array obstacles{bodies, bodies, Board<bool>(bodies.extent())};
  for (const Cell cell : snake.body) obstacles[1][cell] = false;
  std::vector<Move> moves;
  for (const Diet diet : {Diet::beans, Diet::beans_and_growth, Diet::everything}) {
    std::vector<Cell> food = food_in(question.position, diet);
    std::erase_if(food, [&](Cell cell) { return bodies[cell]; });
    for (const Aim aim : {Aim::nearest_to_head, Aim::nearest_to_step, Aim::nearest_by_path,
                          Aim::worth_by_distance, Aim::worth_by_distance_plus_one}) {
      for (const Board<bool>& blocked : obstacles) {
        const Costs costs = costs_of(question, food, aim, blocked);
        add_choices(costs, snake.heading, moves);
        add_choices(shunning_heads(costs, question), snake.heading, moves);
      }
    }
  }
  return moves;
}

}  // namespace

std::vector<Replies> textbook_replies(std::span<const Question> questions) {
  std::vector<Replies> varieties;
  for (const Question& question : questions) {
    const std::vector<Move> moves = textbook_moves(question);
    varieties.resize(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index)
      varieties[index].emplace_back(moves[index]);
  }
  return varieties;
}

}  // namespace snakepit::similarity
