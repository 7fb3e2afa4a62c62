#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakepit {

// One of a compiler's complaints. Lines and columns count from 1; the linker knows no column, and
// gives 1.
struct Diagnostic {
  int line = 0;
  int column = 0;
  std::string message;

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

// Those in a CompileError's message that point into the file called `name`.
std::vector<Diagnostic> diagnostics_in(std::string_view message, std::string_view name);

// What a compiler's line has in its first quotes; empty if it has none.
std::string_view first_quoted(std::string_view line);
// "y1" of "int y1 [4]".
std::string_view declared_name(std::string_view declaration);

}  // namespace snakepit
