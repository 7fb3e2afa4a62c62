#pragma once

#include <cstdint>

#include "coach/rescue.h"

namespace snakepit::coach {

// A way of dying that has one cure.
struct DeathKind {
  std::string name;  // such as "wall", "trapped" or "fault_timeout"
  Message title;
  Message advice;
};

struct ExplainedDeath {
  int tick = 0;
  DeathKind kind;
  std::optional<Rescue> rescue{};
  std::optional<Move> played{};  // on the rescue's tick; none for a fault
};

// None if the snake did not die in this replay.
std::optional<ExplainedDeath> explain_death(const Replay& replay, Seat seat);

}  // namespace snakepit::coach
