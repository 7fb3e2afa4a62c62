#pragma once

#include "course/roster.h"

namespace snakepit {

// "ID|name|class;" for each student, and then "[row] message;" for each problem.
inline std::string read_as(std::string_view bytes) {
  const Roster roster = read_roster(bytes);
  std::string text;
  for (const Student& student : roster.students)
    text += fmt::format("{}|{}|{};", student.id.text(), student.name, student.group);
  for (const Roster::Problem& problem : roster.problems)
    text += fmt::format("[{}] {};", problem.row, problem.message.english);
  return text;
}

}  // namespace snakepit
