#pragma once

#include "league/sheet_reader.h"

namespace snakepit::league {

// The sheets that are not hidden. Throws InputError.
std::vector<ReadSheet> read_xlsx(std::string_view bytes);

}  // namespace snakepit::league
