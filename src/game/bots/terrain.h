#pragma once

#include <cstdint>

#include "game/bots/view.h"

// What house bots work out from their view.
namespace snakepit {

// From worst to best.
enum class Safety : std::uint8_t {
  wall,       // kills through a shield
  deadly,     // another snake is there, or it is outside the zone
  contested,  // a rival's head may go there too
  dead_end,   // no way on from there
  costly,     // a trap is there
  safe,
};

Safety safety_of(const View& view, const View::Head& self, Heading heading);

// The share of its appeal that food keeps when a rival is closer to it.
inline constexpr double kAppealOfContestedFood = 0.3;

// In points, to a bot that just feeds.
double value_of(Food food);
double best_food_in(const View& view);

// To the nearest rival's head, ignoring what is in between.
int distance_to_rival(const View& view, Cell cell);

// The most value for each step that a head can get, having just entered `start` by `heading`.
// The search ends where even `best_food` would be too far away.
double food_appeal(const View& view, Cell start, Heading heading, double best_food);

}  // namespace snakepit
