#pragma once

#include "check/checked_run.h"
#include "check/warnings.h"

namespace snakepit {

// Whether `never_set` could find anything.
bool may_use_unset(const CheckedRun& patterned, const TrialGames& games,
                   std::span<const MaybeUnset> warnings);

// Compares two checked runs of the same moves, whose memory started as a pattern and as zeros. A
// value that looks like the pattern in both was the bot's own. Only where the bot `is_steady`, and
// would have made the same moves anyway, do the answers count too.
Findings never_set(const CheckedRun& patterned, const CheckedRun& zeroed,
                   std::span<const MaybeUnset> warnings, const Tokens& tokens, bool is_steady);

}  // namespace snakepit
