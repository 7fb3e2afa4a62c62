#pragma once

#include "league/grade_book.h"

namespace snakepit {

// What a teacher should see before any game is played.
class TournamentReview {
 public:
  TournamentReview(const league::Format& format, const league::Field& field,
                   std::span<const league::Student> roster, const league::Grades& grades);

  bool has_doubts() const { return !heading_.doubts.empty() || !warnings_.empty(); }
  // The files left out and the doubts, on standard error.
  void note(bool in_chinese) const;
  // Who plays with which file.
  void print() const;
  Json json(bool in_chinese) const;

 private:
  league::Results heading_;
  league::Entries entries_;
  std::vector<Bilingual> warnings_;
};

}  // namespace snakepit
