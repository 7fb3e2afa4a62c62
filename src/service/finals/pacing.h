#pragma once

#include <optional>
#include <vector>

// How long each tick of a game lasts on the stage.
namespace snakepit::service {

// What a game's drama is judged by.
struct GameCourse {
  std::vector<std::vector<int>> merits;    // by tick from 0, and then by seat
  std::vector<std::optional<int>> deaths;  // the tick, by seat
};

// The latest of these: the last change of lead, a haul without which the winner would not have won,
// and the death of a runner-up who was still in reach. None if all stayed level.
std::optional<int> deciding_tick(const GameCourse& course);

struct Pace {
  int milliseconds = 0;  // at speed 1
  bool is_slow = false;
};

Pace pace_of(int tick, std::optional<int> deciding);

}  // namespace snakepit::service
