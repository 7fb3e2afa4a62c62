#pragma once

#include "league/grades.h"
#include "league/roster.h"
#include "league/sheet_writer.h"
#include "league/standings.h"
#include "league/tournament.h"

namespace snakepit::league {

// A tournament's results with the ranks and grades that follow from them.
class GradeBook {
 public:
  // The roster gives names and classes, and shows who had no bot. `results` must outlive this.
  GradeBook(const Results& results, std::span<const Standing> standings, Grades grades,
            std::span<const Student> roster);

  struct Line {
    Standing standing;
    Contestant contestant;
    std::string grade;
    // The grades at the ends of its range of ranks, where they differ: "A to B".
    Bilingual grade_range;
  };

  const Results& results() const { return results_; }
  const std::vector<Line>& lines() const { return lines_; }
  const std::vector<Student>& absent() const { return absent_; }
  const Grades& grades() const { return grades_; }

  Json line_json(const Line& line, bool in_chinese) const;
  Json json(bool in_chinese) const;
  // The standings, and then the files left out.
  std::vector<Sheet> sheets(bool in_chinese) const;

 private:
  const Results& results_;
  Grades grades_;
  std::vector<Line> lines_;
  std::vector<Student> absent_;
};

Bilingual label_of(Cause cause);

}  // namespace snakepit::league
