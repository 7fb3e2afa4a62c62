#pragma once

#include "game/wire.h"
#include "runner/runner.h"

namespace snakepit {

// What a ruleset makes of one run of a bot. It has either a move or a fault.
struct Reading {
  std::optional<Move> move{};
  std::optional<Fault> fault{};
  std::optional<std::string> memory{};  // none leaves the old one
  std::string shout{};
  std::string note{};  // for the bot's log
};

// `ahead` is its snake's heading.
Reading read_outcome(const Outcome& outcome, const AnswerFormat& format, Heading ahead);

}  // namespace snakepit
