#pragma once

#include "sheets/sheet_reader.h"

namespace snakepit {

// The format of Excel 95 to 2003: the sheets that are not hidden. Throws InputError.
std::vector<ReadSheet> read_xls(std::string_view bytes);

// What read_xls_records takes. It is empty or cut short if the file is damaged.
std::string xls_records_in(std::string_view bytes);

}  // namespace snakepit
