#pragma once

#include "course/grade_book.h"

namespace snakepit {

// One page with no script, which loads nothing. `replay_address` takes a game's index.
std::string html_report(const GradeBook& book, bool in_chinese,
                        const std::function<std::string(std::size_t)>& replay_address);

}  // namespace snakepit
