#pragma once

#include <vector>

#include "game/ruleset.h"

namespace snakepit::similarity {

inline constexpr std::size_t kQuestions = 256;

// A position, and the snake that each bot is asked to steer in it.
struct Question {
  Position position;
  Seat seat;

  // With that snake under this ID.
  Position for_id(SnakeId id) const;
};

// `kQuestions` of them, from games of the house bots, and the same each time.
std::vector<Question> make_questions(const Rules& rules);

}  // namespace snakepit::similarity
