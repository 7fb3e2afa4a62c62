#pragma once

#include <cstdint>
#include <map>

#include "league/comparison.h"
#include "match/job.h"

namespace snakepit {

// Where the score ranks snakes, the game ends when the first seat's dies.
Replay play_first_seat(const Rules& rules, std::uint64_t seed, const Entrant& first,
                       std::span<const Entrant> opponents, const PlayJob& play_job);

// Of the first seat. A merit other than the score, such as ticks survived, means nothing outside
// its own game, so then they are the percentage of the others that it outranks.
int points_in(const Replay& replay);

// Two such games that differ only in who has the first seat.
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
