#pragma once

#include "core/message.h"
#include "course/roster/roster_columns.h"

namespace snakepit {

// A row that is meant as a student's. Its ID is not checked yet.
struct RosterRow {
  std::size_t number = 0;
  SheetCell id;
  std::string name;
  std::string group;
  bool is_above_header = false;
  std::optional<Message> problem{};
};

struct RosterRows {
  RosterColumns columns;
  std::vector<RosterRow> rows;
};

// Leaves out titles, headers, totals and what a course site adds.
RosterRows rows_in_columns(const ReadSheet& sheet, const RosterColumns& columns);
// None if nothing looks like IDs.
std::optional<RosterRows> rows_in_columns(const ReadSheet& sheet);

// More than a title's year or a row's number, though perhaps mistyped.
bool is_meant_as_id(std::string_view text);

}  // namespace snakepit
