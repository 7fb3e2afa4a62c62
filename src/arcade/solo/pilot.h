#pragma once

#include <deque>

#include "arcade/solo/game.h"

namespace snakepit::solo {

// Steers the snake of a game, from wherever the player left it. The streets of arcade/autopilot
// need a bare board and a body that has kept to them, so this has a safety rule of its own: a free
// way must lead from the head to the tail. That way and the body make a loop, and a snake that goes
// round a loop cannot die, whatever it eats on it.
class Pilot {
 public:
  // Not WordSnake, nor a map with portals or entities, or with floor that barriers shut off.
  static bool can_play(const Game& game);

  // The game must take each turn before the next is asked for.
  Heading turn(const Game& game);

 private:
  std::deque<Heading> route_;  // what is left of the way to a food
  Random random_{0};
};

}  // namespace snakepit::solo
