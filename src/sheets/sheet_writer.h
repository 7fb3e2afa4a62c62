#pragma once

#include <string>
#include <variant>
#include <vector>

#include "game/snake_id.h"

// Tables for a spreadsheet, in which IDs stay text and no cell becomes a formula.
namespace snakepit {

using SheetValue = std::variant<std::string, double, SnakeId>;
using SheetRow = std::vector<SheetValue>;

struct Sheet {
  std::string name;
  std::vector<SheetRow> rows;  // all of one length, the header first
};

// For a spreadsheet it has a byte-order mark, by which Excel knows UTF-8, and a tab after digits.
enum class CsvReader : bool { spreadsheet, program };
std::string csv_of(const Sheet& sheet, CsvReader reader = CsvReader::spreadsheet);
inline constexpr const char* kXlsxType =
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
std::string xlsx_of(const std::vector<Sheet>& sheets);

}  // namespace snakepit
