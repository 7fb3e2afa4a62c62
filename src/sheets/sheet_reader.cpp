#include "sheets/sheet_reader.h"

#include <csv.h>
#include <fmt/core.h>

#include <optional>
#include <utility>

#include "core/error.h"
#include "core/letters.h"
#include "core/names.h"
#include "core/text.h"
#include "core/zip.h"
#include "sheets/xls_reader.h"
#include "sheets/xlsx_reader.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxSheetBytes = 64 * kMegabyte;  // of all sheets together
constexpr std::size_t kMaxSheets = 200;

ReadSheet read_separated(std::string_view text, char separator) {
  // libcsv is C, so its callbacks must not throw.
  struct Reading {
    ReadSheet sheet;
    std::size_t row = 1;
    std::size_t column = 0;
    bool follows_gap = false;
    std::exception_ptr error;
  } reading;
  reading.sheet.is_words = separator == ' ';
  const auto on_field = [](void* data, std::size_t size, void* state) {
    Reading& at = *static_cast<Reading*>(state);
    const bool is_gap = size == 0 && at.sheet.is_words;
    if (at.error || (std::exchange(at.follows_gap, is_gap) && is_gap)) return;
    try {
      at.sheet.put(at.row, at.column++, {static_cast<const char*>(data), size}, false);
    } catch (const std::exception&) {
      at.error = std::current_exception();
    }
  };
  const auto on_row = [](int /*end*/, void* state) {
    ++static_cast<Reading*>(state)->row;
    static_cast<Reading*>(state)->column = 0;
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_parse(&parser, text.data(), text.size(), on_field, on_row, &reading);
  csv_fini(&parser, on_field, on_row, &reading);
  csv_free(&parser);
  if (reading.error) std::rethrow_exception(reading.error);
  return std::move(reading.sheet);
}

ReadSheet read_text(std::string_view bytes,
                    const std::function<std::size_t(const ReadSheet&)>& merit) {
  const std::string text = decode_list(bytes);
  if (trim(text).starts_with('<')) {
    throw InputError(
        Message{"this is a web page, whatever its name; open it in Excel, and save it as xlsx",
                "不论文件名是什么，这其实是一个网页；请用 Excel 打开，另存为 xlsx"});
  }
  if (text.find('\0') != std::string::npos)
    throw InputError(
        Message{"this is not a CSV, xlsx or xls file", "这不是 CSV、xlsx 或 xls 文件"});
  std::optional<std::pair<std::size_t, ReadSheet>> best;
  const auto consider = [&](ReadSheet sheet) {
    const std::size_t its_merit = merit(sheet);
    if (!best || its_merit > best->first) best.emplace(its_merit, std::move(sheet));
  };
  for (const std::string_view separator : {",", "\t", ";", "|", "，", "；"}) {
    if (best && text.find(separator) == std::string::npos) continue;
    consider(separator.size() == 1 ? read_separated(text, separator[0])
                                   : read_separated(replace_all(text, separator, ","), ','));
  }
  if (const std::string spaced = plain_spaces(text); spaced.find(' ') != std::string::npos)
    consider(read_separated(spaced, ' '));
  return std::move(best->second);
}

}  // namespace

void ReadSheet::put(std::size_t row, std::size_t column, std::string_view text, bool is_number) {
  if (trim(text).empty() || column >= kMaxSheetColumns) return;
  if (row > kMaxSheetRows)
    throw InputError(tr("it has more than {} rows", "超过了 {} 行", kMaxSheetRows));
  constexpr std::size_t kBytesForACell = 100;
  bytes_ += text.size() + kBytesForACell;
  if (bytes_ > kMaxSheetBytes) throw InputError(kTooManyCells);
  rows[row][column] = {valid_utf8(trim(text)), is_number};
}

void ReadSheet::merge(CellAddress first, CellAddress last) {
  auto row = rows.find(first.row);
  if (row == rows.end() || !row->second.contains(first.column) || last.column < first.column)
    return;
  SheetCell cell = row->second.at(first.column);
  cell.width = last.column - first.column + 1;
  for (; row != rows.end() && row->first <= last.row; ++row) {
    auto& cells = row->second;
    cells.erase(cells.upper_bound(first.column), cells.upper_bound(last.column));
    put(row->first, first.column, cell.text, cell.is_number);  // for the limit
    cells[first.column] = cell;
    cell.is_merged_up = true;
  }
}

void add_sheet(std::vector<ReadSheet>& sheets, ReadSheet sheet) {
  if (sheets.size() == kMaxSheets)
    throw InputError(tr("it has more than {} sheets", "工作表超过了 {} 个", kMaxSheets));
  sheets.push_back(std::move(sheet));
  std::size_t bytes = 0;
  for (const ReadSheet& each : sheets) bytes += each.bytes();
  if (bytes > kMaxSheetBytes) throw InputError(kTooManyCells);
}

std::vector<ReadSheet> read_sheets(std::string_view bytes,
                                   const std::function<std::size_t(const ReadSheet&)>& merit) {
  if (is_zip(bytes)) return read_xlsx(bytes);
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return read_xls(bytes);
  return {read_text(bytes, merit)};
}

}  // namespace snakepit
