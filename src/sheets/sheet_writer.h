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

// UTF-8 with a byte-order mark, by which Excel knows it.
std::string csv_of(const Sheet& sheet);
std::string xlsx_of(const std::vector<Sheet>& sheets);

}  // namespace snakepit
