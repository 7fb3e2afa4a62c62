#include "arcade/autopilot/flight.h"

namespace snakepit::autopilot {
namespace {

std::array<Cell, 1> first_body(Size size, Random& random) {
  const auto index = static_cast<int>(random.below(static_cast<std::uint64_t>(size.cells())));
  return {Cell(index / size.columns, index % size.columns)};
}

}  // namespace

Flight::Flight(Size size, std::unique_ptr<Strategy> strategy, std::uint64_t seed)
    : random_(seed, {0}),
      referee_(size, first_body(size, random_)),
      strategy_(std::move(strategy)) {
  place_food();
}

void Flight::place_food() {
  const std::vector<Cell> cells = referee_.free_cells();
  referee_.place_food(cells[random_.below(cells.size())]);
}

std::span<const Heading> Flight::planned() {
  if (fate_ != Fate::playing) return {};
  if (moves_made_ == plan_.moves.size()) {
    plan_ = strategy_->plan(board());
    moves_made_ = 0;
  }
  return std::span(plan_.moves).subspan(moves_made_);
}

Heading Flight::step() {
  const Heading move = planned().front();
  ++moves_made_;
  ++steps_;
  switch (referee_.step(move)) {
    case Verdict::moved: break;
    case Verdict::won: fate_ = Fate::won; break;
    case Verdict::died: fate_ = Fate::died; break;
    case Verdict::ate:
      place_food();
      moves_made_ = plan_.moves.size();
      break;
  }
  return move;
}

}  // namespace snakepit::autopilot
