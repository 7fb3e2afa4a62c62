#pragma once

#include "toolchain/diagnostics.h"
#include "toolchain/hints.h"
#include "toolchain/tokens.h"

namespace snakepit {

// Puts one of gcc's errors into plain words, on the line that needs the change. None for an error
// that is not among the common ones.
std::optional<Hint> explain(const Diagnostic& error, const Tokens& tokens);

}  // namespace snakepit
