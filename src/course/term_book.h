#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/roster.h"
#include "sheets/sheet_writer.h"

namespace snakepit {

// A term's marks: a row for each student, and a column for each assignment that has been marked.
struct TermBook {
  struct Column {
    std::string name;
    int out_of = 0;
    int weight = 0;
  };
  struct Cell {
    std::optional<double> mark{};  // none for a student who joined after the marking
    std::string feedback{};
  };
  struct Row {
    Student student;
    std::vector<Cell> cells{};
  };

  std::vector<Column> columns;
  std::vector<Row> rows;

  // The weighted mean, out of 100. None if a mark is missing, or nothing has a weight.
  std::optional<double> total(const Row& row) const;

  std::string xlsx(bool in_chinese) const;
  // As the gradebook imports of these two take it. docs/marks.md has the steps.
  std::string canvas_csv() const;
  std::string moodle_csv() const;
};

}  // namespace snakepit
