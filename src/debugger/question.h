#pragma once

#include "match/match.h"

namespace snakepit::debugger {

// All that a bot was given for one move.
struct Question {
  Rules rules;
  SnakeId id;
  BoardSize board;
  std::string input{};
  std::time_t game_time = 0;
  Files files{};
  bool lacks_notes = false;  // its files or memory may have been other than these
  Heading heading{};         // of its snake
};

// For the move that follows `tick`, on which the snake must be alive. The replay gives the notes.
Question question_at(const Replay& replay, Seat seat, int tick);

// The same where the replay has no notes: the bot makes them again, by answering each earlier tick.
Question question_by_replaying(const Replay& replay, Seat seat, int tick, const Sandbox& sandbox,
                               const Program& program);

}  // namespace snakepit::debugger
