#pragma once

#include "course/grade_book.h"

namespace snakepit {

// Any text, safe inside an element or a quoted attribute.
std::string markup_text(std::string_view text);

// Figures with inline SVG: ratings with their intervals, score against rating, and how games end.
std::string plots_html(const GradeBook& book, bool in_chinese);

}  // namespace snakepit
