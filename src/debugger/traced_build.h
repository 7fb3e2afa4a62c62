#pragma once

#include <cstdint>
#include <optional>

#include "debugger/symbols.h"
#include "toolchain/compiler.h"

namespace snakepit::debugger {

// What a check has found, by the kind and the line of its finding.
struct Mistake {
  std::string kind;
  std::uint32_t line = 0;
};

// A bot that counts its steps, and can halt at any of them.
struct TracedBuild {
  // Throws InputError if this source cannot be stepped through.
  TracedBuild(const Compiler& compiler, const Source& source);

  // The same bot, made to crash where it makes that mistake. It is a program of its own since the
  // checks move the variables, and so change what a faulty bot does. None if they cannot see it.
  std::optional<Program> watching_for(const Compiler& compiler, const Mistake& mistake) const;

  std::string name;
  Language language;
  std::string text;  // as its lines are numbered
  Program program;
  Symbols symbols;
};

}  // namespace snakepit::debugger
