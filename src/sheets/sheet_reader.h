#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/message.h"

// Tables in the files that spreadsheets save: xlsx, xls, and text with any usual separator.
namespace snakepit {

inline constexpr std::size_t kMaxSheetFileBytes = 20 * kMegabyte;
inline constexpr std::size_t kMaxSheetRows = 100'000;
inline constexpr std::size_t kMaxSheetColumns = 256;  // further ones are not read
inline const Message kTooManyCells{"it has too many cells; keep only the columns needed",
                                   "单元格太多；请只保留需要的列"};

// Stands for any error of a formula, and for a formula that was never calculated.
inline constexpr std::string_view kNoCellValue = "#N/A";

struct SheetCell {
  std::string text;
  bool is_number = false;     // as the file stores it
  bool is_merged_up = false;  // it repeats the cell above, with which it is merged
  std::size_t width = 1;      // in columns
};

struct CellAddress {
  std::size_t row = 0;
  std::size_t column = 0;
};

struct ReadSheet {
  std::string name;
  // By row and then by column, from 1 and 0 as a spreadsheet shows them. Blank cells are missing.
  std::map<std::size_t, std::map<std::size_t, SheetCell>> rows;
  // Text that was split at spaces has a word in each cell, and skips a column for a wider gap.
  bool is_words = false;

  // Throws InputError past the limits.
  void put(std::size_t row, std::size_t column, std::string_view text, bool is_number);
  // Once all cells are put. The first cell hides the others, and is repeated in each row below it
  // that is not blank.
  void merge(CellAddress first, CellAddress last);
  std::size_t bytes() const { return bytes_; }

 private:
  std::size_t bytes_ = 0;
};

// Throws InputError past the limits of a workbook.
void add_sheet(std::vector<ReadSheet>& sheets, ReadSheet sheet);

// Tells the kind by the bytes. Text has one sheet, split at the separator that `merit` likes best.
// Throws InputError.
std::vector<ReadSheet> read_sheets(std::string_view bytes,
                                   const std::function<std::size_t(const ReadSheet&)>& merit);

}  // namespace snakepit
