#pragma once

#include <cstdint>

#include "check/trial_games.h"

namespace snakepit {

struct CheckReport {
  Findings findings;          // bugs first, and causes before the faults that they lead to
  std::vector<Replay> games;  // of the graded build, which has the first seat
};

// Looks for a beginner's mistakes in a built bot: in its source, in what the compiler warns of, in
// whole games, and in a checked build that makes their moves again. Only C and C++ get all of
// these.
CheckReport check_bot(
    const Compiler& compiler, const Rules& rules, const Entrant& bot, std::uint64_t seed,
    const BeforeWork& before_work = [](Work) {});

// Why a source does not compile, first error first. `error` is what the compiler threw.
Findings compile_findings(const InputError& error, const Source& source);

}  // namespace snakepit
