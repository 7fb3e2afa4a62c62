#pragma once

#include <cstdint>

#include "similarity/authors.h"
#include "similarity/play/asking.h"

namespace snakepit::similarity {

// Replies that are not the class's own.
struct KnownReplies {
  std::vector<Replies> house;      // they vote too, so that a small class has a majority
  std::vector<Replies> templates;  // a bot that mostly follows one is judged only where it does not
  std::vector<Replies> textbook;   // a bot that is one of these is not judged at all
};

// How far the bots of a class agree, with each answer weighed by its rarity.
class PlayScores {
 public:
  using Votes = std::array<float, static_cast<std::size_t>(Move::shield) + 1>;  // by move

  // A bot that was not asked has no replies.
  PlayScores(std::vector<Replies> bots, const Authors& authors, const KnownReplies& known);

  // From 0 to 1. None where either has too little of its own.
  std::optional<float> score(std::size_t a, std::size_t b) const;

  const Replies& replies_of(std::size_t bot) const { return replies_[bot]; }
  bool counts(std::size_t bot, std::size_t question) const {
    return bots_[bot].weights[question] > 0;
  }
  // Each author has one vote, which their versions share.
  Votes votes_on(std::size_t question, std::span<const std::vector<std::size_t>> authors) const;

 private:
  // In bytes and of a fixed size, so that a pair takes a few dozen vector instructions.
  struct Weighed {
    std::array<std::uint8_t, kQuestions> moves{};  // one more than the move, and 0 for none
    std::array<std::uint8_t, kQuestions> weights{};
    bool is_telling = false;
  };

  static Weighed weigh(const Replies& replies, std::span<const Votes> votes,
                       const KnownReplies& known);

  std::vector<Replies> replies_;
  std::vector<Weighed> bots_;
};

}  // namespace snakepit::similarity
