#pragma once

#include "similarity/similarity.h"
#include "support/support.h"

namespace snakepit::similarity {

// From the half of the benchmark's class that the thresholds were chosen on.
inline std::string sample_file(const std::string& id) {
  return project_file(fmt::format("bench/copies/{}/{}.c", id[5], id));
}

inline Bot bot_with(const std::string& id, std::string code, const std::string& version = "") {
  return {id + version, id, SnakeId::parse(id), Source{id + ".c", Language::c, std::move(code)}};
}

inline Bot sample_bot(const std::string& id) {
  return bot_with(id, contents(sample_file(id)));
}

inline std::vector<std::string> flagged_in(const Comparison& comparison) {
  std::vector<std::string> flagged;
  for (const Pair& pair : comparison.pairs()) {
    if (pair.flagged) flagged.push_back(pair.a + " " + pair.b);
  }
  return flagged;
}

inline Pair pair_in(const Comparison& comparison, const std::string& a, const std::string& b) {
  for (const Pair& pair : comparison.pairs()) {
    if (pair.a == a && pair.b == b) return pair;
  }
  throw std::logic_error("there is no pair of " + a + " and " + b);
}

}  // namespace snakepit::similarity
