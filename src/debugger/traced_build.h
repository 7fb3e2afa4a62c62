#pragma once

#include "debugger/symbols.h"
#include "toolchain/compiler.h"

namespace snakepit::debugger {

// A bot that counts its steps, and can halt at any of them.
struct TracedBuild {
  // Throws InputError if this source cannot be stepped through.
  TracedBuild(const Compiler& compiler, const Source& source);

  std::string text;  // as its lines are numbered
  Program program;
  Symbols symbols;
};

}  // namespace snakepit::debugger
