#pragma once

#include <optional>

#include "sheets/sheet_reader.h"

namespace snakepit {

// Where a roster's sheet has what.
struct RosterColumns {
  std::size_t header_row = 0;  // 0 if there is none
  std::size_t id = 0;
  std::vector<std::size_t> name;  // the given name and the family name may stand apart
  std::optional<std::size_t> group;
  std::vector<std::size_t> more_ids{};  // where a second list may stand beside the first
  std::vector<std::size_t>
      canvas_ids{};  // in a gradebook of Canvas: its own, its SIS and login IDs
};

// By the header, or without one by where the IDs are. None if nothing looks like IDs.
std::optional<RosterColumns> find_columns(const ReadSheet& sheet);

bool is_id_header(std::string_view text);
bool is_name_header(std::string_view text);
bool is_group_header(std::string_view text);

// Whole, or rounded by a spreadsheet.
bool looks_like_id(const SheetCell& cell);
// Two IDs that start alike, unlike an ID and a telephone number.
bool are_of_one_kind(const SheetCell& one, const SheetCell& other);
// A sex or an email address, which is neither a name nor a class.
bool is_other_detail(std::string_view text);

// A cell without what keeps an ID text in a spreadsheet, and without spaces.
std::string bare_id(std::string_view text);

}  // namespace snakepit
