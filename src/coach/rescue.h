#pragma once

#include "replay/replay.h"

namespace snakepit::coach {

// A move saves a snake if some moves after it leave the snake alive this many ticks after the tick
// of its death, or at the game's end. The others answer as they did, and go straight on where the
// replay has no answer of theirs.
inline constexpr int kTicksToOutlive = 10;
// How far before a death a rescue is looked for.
inline constexpr int kTicksSearchedBack = 40;

struct Rescue {
  int tick = 0;  // its move is chosen on the board after `tick - 1` ticks
  // The directions that save, or the shield if none does: it puts off nearly any death, so a test
  // that took it could be passed blindly. Never what the rules only take for going straight on.
  std::vector<Move> moves{};
  std::vector<Move> escape{};  // the proof: a move for each tick from `tick` on
};

// The last tick on which another answer would have saved the snake in `seat`, which must have died
// in this replay. The search is bounded, so it may miss one. What it finds, the rules have played.
std::optional<Rescue> find_rescue(const Replay& replay, Seat seat);

}  // namespace snakepit::coach
