#pragma once

#include <cstdint>

#include "debugger/values.h"
#include "game/board.h"

namespace snakepit::debugger {

// Numbers of a bot's that can stand for the cells of the board, either way round.
struct Grid {
  std::string name;  // "dist[][]", "seen[2][][]", "cells[][].cost" or, if it is flat, "board[]"
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  std::function<std::optional<double>(std::uint64_t row, std::uint64_t column)> at;
};

// The variable itself, or those inside it. They refer to `values`.
std::vector<Grid> grids_in(const Named& variable, const Values& values, BoardSize board);

}  // namespace snakepit::debugger
