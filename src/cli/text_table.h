#pragma once

#include <string>
#include <vector>

namespace snakepit {

// Rows of cells, the header first.
using TextTable = std::vector<std::vector<std::string>>;

// In columns that line up, with Chinese too.
void print_table(const TextTable& table);

}  // namespace snakepit
