#pragma once

#include <cstdint>
#include <vector>

#include "core/json.h"
#include "core/message.h"

namespace snakepit {

enum class Verdict : std::uint8_t { better, worse, same, undecided };

// Whether a new bot scores more than an old one, from pairs of games that differ in nothing else.
// The interval holds at every moment, so it may be looked at after each pair.
class Comparison {
 public:
  struct Pair {
    std::uint64_t seed = 0;
    int new_score = 0;  // in points, which are 0 to 100 in a game that scores do not rank
    int old_score = 0;

    int difference() const { return new_score - old_score; }
  };

  static constexpr std::size_t kPairsShown = 3;

  explicit Comparison(std::size_t most_pairs) : most_pairs_(most_pairs) {}

  void add(const Pair& pair);
  bool is_over() const { return pairs_ == most_pairs_ || verdict() != Verdict::undecided; }

  Verdict verdict() const;
  std::size_t pairs() const { return pairs_; }
  // In points a game, new less old.
  double difference() const;
  double margin() const;
  // The pairs that differed most, the most first.
  const std::vector<Pair>& widest() const { return widest_; }

  Message sentence() const;
  // Without the widest pairs.
  Json json(bool in_chinese) const;

 private:
  double mean_of(double sum) const;

  std::size_t most_pairs_;
  std::size_t pairs_ = 0;
  double new_sum_ = 0;
  double old_sum_ = 0;
  double squares_ = 0;
  std::vector<Pair> widest_;
};

// Up to seven of `count` opponents, as the game's seed draws them.
std::vector<std::size_t> draw_opponents(std::size_t count, std::uint64_t seed);

// The house bots that are the opponents where no others are named.
inline constexpr std::array<std::string_view, 7> kUsualField{
    "greedy", "hunter", "cautious", "greedy", "hunter", "cautious", "greedy"};

}  // namespace snakepit
