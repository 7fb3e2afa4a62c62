// FreeXL trusts the sizes and offsets in a file, so it runs in a child process, which answers in
// JSON.

#include "league/xls_reader.h"

#include <fmt/core.h>
#include <freexl.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/json.h"
#include "league/child_process.h"

namespace snakepit::league {
namespace {

ReadSheet read_xls_sheet(const void* book, unsigned short index) {
  ReadSheet sheet;
  const char* name = nullptr;
  unsigned rows = 0;
  unsigned short columns = 0;
  freexl_get_worksheet_name(book, index, &name);
  freexl_select_active_worksheet(book, index);
  freexl_worksheet_dimensions(book, &rows, &columns);
  sheet.name = name != nullptr ? name : "";
  for (unsigned row = 0; row < rows; ++row) {
    for (unsigned short column = 0; column < columns; ++column) {
      FreeXL_CellValue cell{};
      if (freexl_get_cell_value(book, row, column, &cell) != FREEXL_OK) continue;
      if (cell.type == FREEXL_CELL_INT) {
        sheet.put(row + 1, column, std::to_string(cell.value.int_value), true);
      } else if (cell.type == FREEXL_CELL_DOUBLE) {
        sheet.put(row + 1, column, fmt::format("{}", cell.value.double_value), true);
      } else if (cell.type != FREEXL_CELL_NULL && cell.value.text_value != nullptr) {
        sheet.put(row + 1, column, cell.value.text_value, false);
      }
    }
  }
  return sheet;
}

// Empty if the file is damaged. The process ends next, so nothing is freed.
std::vector<ReadSheet> read_xls_book(const char* path) {
  const void* book = nullptr;
  unsigned count = 0;
  if (freexl_open(path, &book) != FREEXL_OK ||
      freexl_get_info(book, FREEXL_BIFF_SHEET_COUNT, &count) != FREEXL_OK)
    return {};
  std::vector<ReadSheet> sheets;
  for (unsigned short index = 0; index < static_cast<unsigned short>(count); ++index)
    add_sheet(sheets, read_xls_sheet(book, index));
  return sheets;
}

// A list of sheets, or the message of an InputError.
Json xls_json(const char* path) try {
  Json sheets = Json::array();
  for (const ReadSheet& sheet : read_xls_book(path)) {
    Json cells = Json::array();
    for (const auto& [number, row] : sheet.rows) {
      for (const auto& [column, cell] : row)
        cells.push_back({number, column, cell.text, cell.is_number});
    }
    sheets.push_back({{"name", sheet.name}, {"cells", std::move(cells)}});
  }
  return sheets;
} catch (const InputError& error) {
  return error.what();
}

}  // namespace

std::vector<ReadSheet> read_xls(std::string_view bytes) {
  const std::chrono::seconds cpu(2 + 2 * bytes.size() / kMegabyte);
  const std::string answer =
      convert_in_child(bytes, cpu, [](const char* path) { return json_text(xls_json(path)); });
  const Json book = Json::parse(answer, nullptr, false);
  if (book.is_string()) throw InputError(book.get<std::string>());
  if (!book.is_array() || book.empty())
    throw InputError("this Excel file has a password or is damaged; save it anew as xlsx or CSV");
  std::vector<ReadSheet> sheets;
  for (const Json& listed : book) {
    ReadSheet& sheet = sheets.emplace_back();
    sheet.name = listed.at("name");
    for (const Json& cell : listed.at("cells"))
      sheet.put(cell.at(0), cell.at(1), cell.at(2).get<std::string>(), cell.at(3));
  }
  return sheets;
}

}  // namespace snakepit::league
