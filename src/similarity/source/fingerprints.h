#pragma once

#include <cstdint>
#include <vector>

#include "game/ruleset.h"
#include "toolchain/source.h"

namespace snakepit::similarity {

// The hash of one small thing that a program does, such as "adds 7 where something is -100".
struct Fingerprint {
  std::uint64_t hash;
  int line;
};

// One for each place where it occurs. Empty unless the source is C or C++ that can be parsed in a
// few seconds. The numbers that stand for `id`, for an ID in the source or for an example's are not
// taken as the author's choice.
std::vector<Fingerprint> fingerprints_of(const Source& source, SnakeId id, const Ruleset& ruleset);

// Sorted, and each once.
std::vector<std::uint64_t> hashes_of(const std::vector<Fingerprint>& fingerprints);

}  // namespace snakepit::similarity
