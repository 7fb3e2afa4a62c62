#pragma once

#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// For a snake that lies along the streets: whether it has won, or can go on along them. Only the
// twin cells of a board with an odd number of cells can make this false.
bool can_go_on(const Town& town, const Timetable& snake);

// A long but certain way to the food for such a snake: always into the cell that it left longest
// ago.
Route sure_route(const Town& town, const Timetable& snake, Spot food);

}  // namespace snakepit::autopilot
