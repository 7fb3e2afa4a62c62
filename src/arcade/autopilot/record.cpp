#include "arcade/autopilot/record.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace snakepit::autopilot {

std::uint64_t usual_step_limit(Size size) {
  const auto cells = static_cast<std::uint64_t>(size.cells());
  return 10 * cells * cells;
}

Record play(Size size, const NamedStrategy& strategy, std::uint64_t seed, std::uint64_t most_steps,
            Moves moves) {
  Flight flight(size, strategy.make(size), seed);
  Record record{size, Fate::playing, 0, flight.board().head(), {flight.board().food()}, {}, {}};
  while (flight.fate() == Fate::playing && flight.steps() < most_steps) {
    const Heading move = flight.step();
    if (moves == Moves::keep) record.moves += "LURD"[static_cast<std::size_t>(move)];
    if (static_cast<std::size_t>(flight.foods()) == record.meals.size()) continue;
    record.meals.push_back(flight.steps());
    if (flight.fate() != Fate::won) record.foods.push_back(flight.board().food());
  }
  record.fate = flight.fate();
  record.steps = flight.steps();
  return record;
}

std::string trace_of(const Record& record) {
  std::string foods;
  for (const Cell food : record.foods) {
    foods += fmt::format("{}[{},{}]", foods.empty() ? "" : ",", food.row, food.column);
  }
  return fmt::format(R"({{"size":[{},{}],"body":[[{},{}]],"foods":[{}],"moves":"{}"}})",
                     record.size.rows, record.size.columns, record.start.row, record.start.column,
                     foods, record.moves);
}

void Tally::add(const Record& record) {
  least_foods = games == 0 ? record.meals.size() : std::min(least_foods, record.meals.size());
  ++games;
  wins += record.fate == Fate::won ? 1 : 0;
  deaths += record.fate == Fate::died ? 1 : 0;
  foods += record.meals.size();
  const auto taken = static_cast<double>(record.steps);
  steps += taken;
  squared_steps += taken * taken;
}

double Tally::standard_error() const {
  if (games < 2) return 0;
  const auto count = static_cast<double>(games);
  return std::sqrt(std::max(squared_steps / count - mean_steps() * mean_steps(), 0.0) /
                   (count - 1));
}

}  // namespace snakepit::autopilot
