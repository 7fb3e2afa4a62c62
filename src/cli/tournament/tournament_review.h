#pragma once

#include "course/grade_book.h"

namespace snakepit {

// What a teacher should see before any game is played.
class TournamentReview {
 public:
  TournamentReview(const Format& format, const Field& field, std::span<const Student> roster,
                   const Grades& grades);

  bool has_doubts() const { return !heading_.doubts.empty() || !warnings_.empty(); }
  // The files left out and the doubts, on standard error.
  void note(bool in_chinese) const;
  // Who plays with which file.
  void print() const;
  Json json(bool in_chinese) const;

 private:
  Results heading_;
  Entries entries_;
  std::vector<Message> warnings_;
};

}  // namespace snakepit
