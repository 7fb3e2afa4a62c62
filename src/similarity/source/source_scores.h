#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>

#include "similarity/authors.h"

namespace snakepit::similarity {

using Hashes = std::vector<std::uint64_t>;

// How much of their rare fingerprints the sources of a class share.
class SourceScores {
 public:
  SourceScores(std::span<const Hashes> bots, const Authors& authors, const Hashes& handed_out);
  SourceScores(SourceScores&&) = default;  // a copy would point into this one

  // Against each bot, from 0 to 1. None where either has too little of its own.
  std::vector<std::optional<float>> row(std::size_t bot) const;
  // 1 for one that only two authors have, down to 0 for a template's or one that most have.
  float weight_of(std::uint64_t hash) const;

 private:
  struct Entry {
    std::size_t authors = 0;
    float weight = 0;
    std::vector<std::uint32_t> bots{};
  };

  std::unordered_map<std::uint64_t, Entry> entries_;
  std::vector<std::vector<const Entry*>> shared_;  // by bot: those that count, and another has
  std::vector<float> totals_;
};

}  // namespace snakepit::similarity
