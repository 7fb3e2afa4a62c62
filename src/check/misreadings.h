#pragma once

#include "check/finding.h"
#include "toolchain/tokens.h"

namespace snakepit {

// Code that C reads otherwise than its writer does: = for ==, and a stray semicolon.
// `tokens` are those of `text`.
std::vector<Suspicion> misreadings_in(std::string_view text, const Tokens& tokens);

}  // namespace snakepit
