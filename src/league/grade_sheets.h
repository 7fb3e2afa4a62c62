#pragma once

#include "league/grade_book.h"
#include "league/sheet_writer.h"

namespace snakepit::league {

// The standings, and then the files left out.
std::vector<Sheet> sheets_of(const GradeBook& book, bool in_chinese);

Bilingual label_of(Cause cause);

}  // namespace snakepit::league
