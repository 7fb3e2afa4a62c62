#pragma once

#include "sheets/sheet_reader.h"

namespace snakepit {

// The sheets that are not hidden, from the records of a workbook in BIFF5 or BIFF8. Throws
// InputError.
std::vector<ReadSheet> read_xls_records(std::string_view stream);

}  // namespace snakepit
