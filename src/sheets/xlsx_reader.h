#pragma once

#include "sheets/sheet_reader.h"

namespace snakepit {

// The sheets that are not hidden. Throws InputError.
std::vector<ReadSheet> read_xlsx(std::string_view bytes);

}  // namespace snakepit
