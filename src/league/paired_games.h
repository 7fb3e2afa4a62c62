#pragma once

#include <cstdint>
#include <map>

#include "league/comparison.h"
#include "match/job.h"

namespace snakepit {

// Two games that differ only in who has the first seat. Where the score ranks snakes, each
// ends when that snake dies.
struct Pairing {
  const Rules& rules;
  std::uint64_t seed;
  const Entrant& newer;
  const Entrant& older;
  std::span<const Entrant> opponents;
};

struct PlayedPair {
  Replay newer;
  Replay older;
};

PlayedPair play_pair(const Pairing& pairing, const PlayJob& play_job);

// A comparison, with the replays of its widest pairs.
class PairedGames {
 public:
  explicit PairedGames(std::size_t most_pairs) : most_pairs_(most_pairs), comparison_(most_pairs) {}

  // Until the comparison is over, or `goes_on` says no after a pair. Pairs count in their order, so
  // `jobs` changes nothing.
  void play(std::size_t jobs, const std::function<PlayedPair(std::size_t)>& play_numbered,
            const std::function<bool()>& goes_on);

  const Comparison& comparison() const { return comparison_; }
  const PlayedPair& replays_of(const Comparison::Pair& wide) const { return kept_.at(wide.seed); }

 private:
  std::size_t most_pairs_;
  Comparison comparison_;
  std::map<std::uint64_t, PlayedPair> kept_;
};

}  // namespace snakepit
