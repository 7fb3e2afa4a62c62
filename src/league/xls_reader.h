#pragma once

#include "league/sheet_reader.h"

namespace snakepit::league {

// The format of Excel 97 to 2003. Throws InputError.
std::vector<ReadSheet> read_xls(std::string_view bytes);

}  // namespace snakepit::league
