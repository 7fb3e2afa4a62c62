#pragma once

#include "check/finding.h"
#include "toolchain/compiler.h"
#include "toolchain/tokens.h"

namespace snakepit {

// A variable that gcc thinks may be used before it is set.
struct MaybeUnset {
  int line;
  std::string name;
  bool is_sure;
};

struct Warnings {
  std::vector<Suspicion> suspicions;
  std::vector<MaybeUnset> unset;
};

// The compiler's useful warnings, in plain words. `tokens` are those of `text`, the source's.
Warnings warnings_for(const Compiler& compiler, const Source& source, std::string_view text,
                      const Tokens& tokens);

}  // namespace snakepit
