#pragma once

#include <set>

#include "core/json.h"
#include "debugger/runtime/notes.h"
#include "debugger/symbols.h"
#include "game/board.h"

namespace snakepit::debugger {

// What the reader wants to see of a step.
struct Focus {
  std::size_t depth = 0;         // of the call whose variables are shown; 0 for the innermost
  std::set<std::string> open{};  // the paths of the variables that are unfolded
  std::string grid{};            // the key of the one whose cells are wanted
};

// For each line that has run: its number, how often, and its latest step.
Json lines_json(const tracing::Notes& notes);

// The calls, variables and grids of a bot that has halted.
Json halt_json(const tracing::Notes& notes, const Symbols& symbols, BoardSize board,
               const Focus& focus);

}  // namespace snakepit::debugger
