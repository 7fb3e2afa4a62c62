#pragma once

#include <utility>

#include "arcade/autopilot/lifeline.h"
#include "arcade/autopilot/search.h"
#include "arcade/autopilot/strategy.h"

namespace snakepit::autopilot {

// The longest snake that may leave the streets, or 0.
int longest_opening(Size size, const Tuning& tuning);

// `fast` and `best`. It searches for a whole route to each food, and takes only one that leaves the
// snake on the streets or with a lifeline back to them.
class Planner : public Strategy {
 public:
  Planner(Size size, const Tuning& tuning);

  Plan plan(const Board& board) override;
  // The route is empty if no safe one turned up. Training also wants those that lost.
  std::pair<Route, Mode> search(const Timetable& snake, Spot food,
                                std::vector<Rival>* rivals = nullptr);

 private:
  // Whether the snake is safe. Keeps the lifeline if that is what makes it so.
  bool secure(const Timetable& snake);

  Tuning tuning_;
  Town town_;
  Search by_streets_;
  Search by_open_ground_;
  int longest_opening_;
  std::optional<Lifeline> lifeline_;
};

std::unique_ptr<Strategy> make_planner(Size size, const Tuning& tuning);

}  // namespace snakepit::autopilot
