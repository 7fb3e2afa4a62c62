#include "sheets/sheet_writer.h"

#include <csv.h>
#include <fmt/core.h>
#include <xlsxwriter.h>

#include <algorithm>

#include "core/letters.h"
#include "core/text.h"
#include "sandbox/memory_file.h"

namespace snakepit {
namespace {

constexpr std::size_t kLongestCell = 4000;

std::string text_of(const SheetValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  if (const auto* id = std::get_if<SnakeId>(&value)) return id->text();
  return printable(cut_utf8(std::get<std::string>(value), kLongestCell));
}

// CSV has no types. A tab after digits keeps them from becoming a number or a date, and an
// apostrophe keeps what follows from being a formula.
std::string csv_field(const SheetValue& value, CsvReader reader) {
  std::string text = text_of(value);
  if (std::holds_alternative<double>(value) || text.empty()) return text;
  const std::string start = narrowed(cut_utf8(trim(text), 8));
  if (reader == CsvReader::program && text == "-") return text;
  if (start.find_first_of("=+-@") == 0) {
    text.insert(0, "'");
  } else if (reader == CsvReader::spreadsheet &&
             text.find_first_not_of("0123456789-/.:eE") == std::string::npos &&
             start.find_first_of("eE") != 0) {
    text += '\t';
  }
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

void write_sheet(lxw_workbook* book, const Sheet& sheet, lxw_format* header,
                 lxw_format* text_format) {
  lxw_worksheet* page = workbook_add_worksheet(book, sheet.name.c_str());
  const auto columns = static_cast<lxw_col_t>(sheet.rows[0].size());
  std::vector<int> widths(columns);
  for (lxw_row_t row = 0; row < sheet.rows.size(); ++row) {
    for (lxw_col_t column = 0; column < columns; ++column) {
      const SheetValue& value = sheet.rows[row][column];
      const std::string text = text_of(value);
      widths[column] = std::max(widths[column], width_of(text));
      if (const auto* number = std::get_if<double>(&value)) {
        worksheet_write_number(page, row, column, *number, nullptr);
      } else if (!text.empty()) {
        worksheet_write_string(page, row, column, text.c_str(), row == 0 ? header : text_format);
      }
    }
  }
  for (lxw_col_t column = 0; column < columns; ++column) {
    worksheet_set_column(page, column, column, std::min(widths[column], 60) + 2, nullptr);
  }
  worksheet_freeze_panes(page, 1, 0);
}

}  // namespace

std::string csv_of(const Sheet& sheet, CsvReader reader) {
  std::string csv = reader == CsvReader::spreadsheet ? "\uFEFF" : "";
  for (const SheetRow& row : sheet.rows) {
    for (const SheetValue& value : row)
      csv += csv_field(value, reader) + (&value == &row.back() ? "\r\n" : ",");
  }
  return csv;
}

std::string xlsx_of(const std::vector<Sheet>& sheets) {
  const MemoryFile file;
  lxw_workbook* book = workbook_new(file.path().c_str());
  if (book == nullptr) throw std::bad_alloc();
  lxw_format* header = workbook_add_format(book);
  format_set_bold(header);
  lxw_format* text = workbook_add_format(book);
  format_set_num_format(text, "@");
  for (const Sheet& sheet : sheets) write_sheet(book, sheet, header, text);
  if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
    throw std::runtime_error(fmt::format("cannot write a workbook: {}", lxw_strerror(error)));
  }
  return read_file(file.path(), 1024 * kMegabyte);
}

}  // namespace snakepit
