#pragma once

#include <string>
#include <vector>

#include "core/json.h"
#include "core/message.h"
#include "game/snake_id.h"

namespace snakepit {

inline constexpr std::size_t kMaxRosterSize = 10'000;
inline constexpr std::size_t kMaxStudentNameBytes = 200;

struct Student {
  SnakeId id;
  std::string name;
  std::string group;  // the class
};

struct Roster {
  struct Problem {
    std::size_t row = 0;  // as a spreadsheet numbers it
    Message message;      // begins with the row
  };

  std::vector<Student> students;
  std::vector<Problem> problems;
};

// From CSV, xlsx or xls, with or without a header. Throws InputError if it holds no roster at all.
Roster read_roster(std::string_view bytes);

Json roster_json(const Roster& roster, bool in_chinese);

}  // namespace snakepit
