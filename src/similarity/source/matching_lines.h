#pragma once

#include "similarity/source/fingerprints.h"
#include "similarity/source/source_scores.h"

namespace snakepit::similarity {

// From 1, and both included.
struct Lines {
  int first;
  int last;
};

struct MatchingLines {
  Lines a;
  Lines b;
};

// The parts that do the same rare things, in the order of `a`. Those of `b` may overlap.
std::vector<MatchingLines> matching_lines(const std::vector<Fingerprint>& a,
                                          const std::vector<Fingerprint>& b,
                                          const SourceScores& scores);

}  // namespace snakepit::similarity
