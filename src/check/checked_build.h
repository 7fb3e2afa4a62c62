#pragma once

#include <span>

#include "check/finding.h"
#include "toolchain/instruments.h"

namespace snakepit {

// What variables and new memory hold before they are set.
enum class Fill : bool { zero, pattern };

Instruments checking_instruments(Fill fill);

// With a call at each probe, which reports the suspicion's number. Lines keep theirs.
std::string with_probes(std::string_view text, std::span<const Suspicion> suspicions);

}  // namespace snakepit
