#pragma once

#include "course/grades.h"
#include "course/roster.h"
#include "course/tournament.h"
#include "rating/standings.h"

namespace snakepit {

// Whose each bot is.
struct Entries {
  // By player. None takes a bot off the sheet, though its games still count for the others.
  std::vector<std::optional<Student>> owners;
  std::vector<Student> absent;

  // The roster gives names and classes, and shows who has no bot. `ids` are by player.
  static Entries of(std::span<const Contestant> bots, std::span<const std::optional<SnakeId>> ids,
                    std::span<const Student> roster);
  static Entries of(std::span<const Contestant> bots, std::span<const Student> roster);
};

// A tournament's results with the ranks and grades that follow from them.
class GradeBook {
 public:
  // `results` must outlive this. `ratings` are by player.
  GradeBook(const Results& results, std::vector<Rating> ratings, Grades grades, Entries entries);
  // As `record` wrote it. No rank or grade is worked out again. Throws InputError.
  GradeBook(const Results& results, const JsonField& record);

  struct Line {
    Standing standing;
    Contestant contestant;
    std::string grade{};
    // The grades at the ends of its range of ranks, where they differ: "A to B".
    Message grade_range{};
    int grade_rank = 0;                // among those that are graded, or 0 if it is not
    std::optional<bool> is_settled{};  // only in a tournament that settles
  };

  const Results& results() const { return *results_; }
  const std::vector<Rating>& ratings() const { return ratings_; }
  const std::vector<Line>& lines() const { return lines_; }
  const std::vector<Student>& absent() const { return absent_; }
  const Grades& grades() const { return grades_; }
  Entries entries() const;
  std::vector<Message> warnings() const;

  Json record() const;
  Json line_json(const Line& line, bool in_chinese) const;
  Json absent_json(const Student& student) const;
  Json json(bool in_chinese) const;

 private:
  void grade();

  const Results* results_;
  std::vector<Rating> ratings_;
  Grades grades_;
  std::vector<Line> lines_;
  std::vector<Student> absent_;
};

// Before any game: who plays with which file, who has none, and all of `format_json`.
Json review_json(const Results& heading, const Entries& entries, bool in_chinese);

// Each student whose line differs: {"before", "after"}, of which one may be null.
Json changes_json(const GradeBook& before, const GradeBook& after);

}  // namespace snakepit
