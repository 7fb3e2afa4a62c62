#pragma once

#include "similarity/play/play_scores.h"
#include "similarity/similarity.h"
#include "similarity/source/source_scores.h"

namespace snakepit::similarity {

// All that a comparison has learnt of a class.
struct Findings {
  Rules rules;
  std::vector<Bot> bots;
  Authors authors;
  std::vector<Question> questions;  // none if no bot plays
  SourceScores source;
  PlayScores play;
  std::vector<Pair> pairs{};
};

// For `Findings::pairs`. It is incomplete if `options.stop` was asked for.
std::vector<Pair> find_pairs(const Findings& findings, const Options& options);

// As `Comparison::evidence`, for two bots by their numbers.
Json evidence_json(const Findings& findings, std::size_t a, std::size_t b);

}  // namespace snakepit::similarity
