#pragma once

#include "course/grade_book.h"
#include "sheets/sheet_writer.h"

namespace snakepit {

// The standings, and then the files left out.
std::vector<Sheet> sheets_of(const GradeBook& book, bool in_chinese);

}  // namespace snakepit
