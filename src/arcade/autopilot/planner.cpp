#include "arcade/autopilot/planner.h"

#include <cmath>

#include "arcade/autopilot/sure_route.h"

namespace snakepit::autopilot {

// A narrow board seldom has room for a lifeline, and a long snake's takes seconds to find.
int longest_opening(Size size, const Tuning& tuning) {
  constexpr int kLeastSide = 6;
  if (std::min(size.rows, size.columns) < kLeastSide) return 0;
  const auto cells = static_cast<float>(size.cells());
  const float fill = tuning.opening_fill * std::min(std::sqrt(kTunedCells / cells), 1.0F);
  int length = 0;
  while (static_cast<float>(length + 1) / cells < fill) ++length;
  return length;
}

Planner::Planner(Size size, const Tuning& tuning)
    : tuning_(tuning),
      town_(size),
      by_streets_(town_, town_.streets(), tuning.guides, tuning.streets_counsel),
      by_open_ground_(town_, town_.open_ground(), tuning.guides, tuning.opening_counsel),
      longest_opening_(longest_opening(size, tuning)) {}

Plan Planner::plan(const Board& board) {
  const Timetable snake(town_, board);
  const Spot food = town_.spot_of(board.food());
  const auto [route, mode] = search(snake, food);
  if (!route.empty()) return {town_.moves_of(route), mode};
  return {town_.moves_of(lifeline_ ? lifeline_->follow(food) : sure_route(town_, snake, food)),
          Mode::escaping};
}

std::pair<Route, Mode> Planner::search(const Timetable& snake, Spot food,
                                       std::vector<Rival>* rivals) {
  const int cells = town_.size().cells();
  const float fill = static_cast<float>(snake.length()) / static_cast<float>(cells);
  const bool is_on_streets = town_.keeps_to_streets(snake.body) && can_go_on(town_, snake);
  const bool is_opening = snake.length() <= longest_opening_;
  if (is_on_streets) lifeline_.reset();
  const SafetyCheck is_safe = [&](const Timetable& after) {
    return is_on_streets && !is_opening ? can_go_on(town_, after) : secure(after);
  };
  if (!is_opening) {
    Route route =
        by_streets_.find(snake, food, knobs_at(tuning_.streets, fill, cells), is_safe, rivals);
    if (!route.empty() || is_on_streets) return {std::move(route), Mode::streets};
  }
  return {
      by_open_ground_.find(snake, food, knobs_at(tuning_.opening, fill, cells), is_safe, rivals),
      Mode::free_opening};
}

bool Planner::secure(const Timetable& snake) {
  if (town_.keeps_to_streets(snake.body)) return can_go_on(town_, snake);
  std::optional<Lifeline> found = Lifeline::find(town_, snake);
  if (!found) return false;
  lifeline_ = std::move(found);
  return true;
}

std::unique_ptr<Strategy> make_planner(Size size, const Tuning& tuning) {
  return std::make_unique<Planner>(size, tuning);
}

}  // namespace snakepit::autopilot
