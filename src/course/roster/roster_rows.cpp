#include "course/roster/roster_rows.h"

#include <algorithm>
#include <array>

#include "core/letters.h"
#include "core/text.h"
#include "game/snake_id.h"

namespace snakepit {
namespace {

using RowCells = std::map<std::size_t, SheetCell>;

constexpr std::size_t kLeastIdDigits = 8;  // of one that is mistyped

std::size_t digits_in(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char letter) { return letter >= '0' && letter <= '9'; }));
}

bool starts_with_digit(std::string_view text) {
  return digits_in(text.substr(0, 1)) == 1;
}

// On one line, with single spaces.
std::string tidy(std::string_view text) {
  std::string plain = plain_spaces(text);
  std::ranges::replace_if(
      plain, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  plain.erase(std::unique(plain.begin(), plain.end(),
                          [](char one, char next) { return one == ' ' && next == ' '; }),
              plain.end());
  return printable(trim(plain));
}

SheetCell cell_at(const RowCells& cells, std::optional<std::size_t> column) {
  return column && cells.contains(*column) ? cells.at(*column) : SheetCell();
}

// What a spreadsheet shows for a formula that fails, or in a column that is too narrow.
bool is_cell_error(std::string_view text) {
  constexpr auto kErrors = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#DIV/0!"});
  return std::ranges::count(kErrors, text) > 0 ||
         (text.starts_with("###") && text.find_first_not_of('#') == text.npos);
}

// A title is merged across the columns of both the ID and the name.
bool is_merged_title(const RowCells& cells, const RosterColumns& columns) {
  return std::ranges::any_of(cells, [&](const auto& placed) {
    const auto covers = [&](std::size_t column) {
      return column >= placed.first && column - placed.first < placed.second.width;
    };
    return placed.second.width > 1 && covers(columns.id) &&
           (columns.name.empty() || covers(columns.name[0])) && !is_meant_as_id(placed.second.text);
  });
}

// Without a header, the first student must be told from a title even if their ID is bad.
bool begins_list(const RosterRow& row, const RosterColumns& columns) {
  const std::string bare = ascii_lower(bare_id(row.id.text));
  if (starts_with_digit(bare) || is_cell_error(row.id.text)) return true;
  if (row.name.empty()) return false;
  if (bare.empty()) return columns.name[0] > columns.id || !row.group.empty();
  constexpr auto kNoValues = std::to_array<std::string_view>(
      {"-", "/", "?", "n/a", "na", "nan", "inf", "none", "null", "无", "暂无"});
  return is_meant_as_id(bare) || std::ranges::count(kNoValues, bare) > 0;
}

// The header again, a total, or a line for a signature.
bool is_remark(const RowCells& cells, const RosterRow& row) {
  const std::string bare = bare_id(row.id.text);
  if (bare.size() >= kLeastIdDigits && starts_with_digit(bare)) return false;
  if (is_cell_error(row.id.text)) return is_cell_error(row.name);  // a spare row of formulas
  const std::string first = ascii_lower(cells.begin()->second.text);
  constexpr auto kTotals = std::to_array<std::string_view>(
      {"合计", "总计", "共计", "小计", "总人数", "人数", "备注", "注：", "total", "count", "#"});
  if (std::ranges::any_of(kTotals, [&](std::string_view word) { return first.starts_with(word); }))
    return true;
  if (is_id_header(row.id.text)) return true;
  if (row.id.text.empty()) return row.name.empty() || is_cell_error(row.name);
  constexpr std::size_t kLongestId = 20;
  return cells.size() == 1 && (bare.size() > kLongestId || !starts_with_digit(bare)) &&
         !SnakeId::find_in(bare);
}

// Canvas puts the points possible before the students, and its test student after them. Both are
// named in the teacher's language, so they are also known by their IDs.
bool is_added_by_canvas(const RowCells& cells, const RosterColumns& columns, const RosterRow& row,
                        bool is_first) {
  if (columns.canvas_ids.empty() || looks_like_id(row.id)) return false;
  constexpr std::size_t kMadeUpLoginBytes = 40;
  bool has_ids = false;
  for (const std::size_t column : columns.canvas_ids) {
    const std::string text = cell_at(cells, column).text;
    has_ids = has_ids || !text.empty();
    if (text.size() == kMadeUpLoginBytes && text.find_first_not_of("0123456789abcdef") == text.npos)
      return true;
  }
  constexpr auto kNames =
      std::to_array<std::string_view>({"pointspossible", "studenttest", "teststudent", "测验学生",
                                       "学生测验", "测试学生", "学生测试", "測試學生", "學生測試"});
  std::string name = ascii_lower(narrowed(row.name));
  std::erase_if(name, [](char letter) { return letter == ' ' || letter == ','; });
  return (is_first && !has_ids) || std::ranges::count(kNames, name) > 0;
}

// Merged cells may give one student several rows.
bool goes_on_from(const RosterRow& above, const RosterRow& row, bool is_name_merged_up) {
  const bool has_same_id = row.id.text.empty() || row.id.text == above.id.text;
  if (is_name_merged_up) return has_same_id && row.name == above.name;
  return row.id.is_merged_up && has_same_id && (row.name.empty() || row.name == above.name);
}

std::optional<Message> second_student_in(const RowCells& cells, const RosterColumns& columns) {
  for (const std::size_t column : columns.more_ids) {
    const SheetCell other = cell_at(cells, column);
    if (!looks_like_id(other) || bare_id(other.text) == bare_id(cell_at(cells, columns.id).text))
      continue;
    return tr("{} looks like another student's ID; give each student a row of their own",
              "{} 像是另一名学生的学号；请每行只写一名学生", quote(other.text));
  }
  return std::nullopt;
}

std::optional<Message> problem_in(const RosterRow& row) {
  if (row.id.is_merged_up) {
    return tr("{} has no ID of their own, since that cell is merged with the one above",
              "{} 没有自己的学号，学号单元格与上一行合并了", quote(row.name));
  }
  if (!is_cell_error(row.id.text) && !is_cell_error(row.name) && !is_cell_error(row.group))
    return std::nullopt;
  return tr(
      "{} has no value: its formula failed or was never calculated, or its column is too narrow; "
      "open the list in a spreadsheet, mend that cell, and save again",
      "{}"
      "没有值：公式出错或尚未计算，或者这一列太窄；请用表格软件打开名单，改正这个单元格后重新保存",
      is_cell_error(row.id.text) ? Message{"the ID", "学号"}
      : is_cell_error(row.name)  ? Message{"the name", "姓名"}
                                 : Message{"the class", "班级"});
}

}  // namespace

bool is_meant_as_id(std::string_view text) {
  const std::string bare = bare_id(text);
  return digits_in(bare) >= kLeastIdDigits && 2 * digits_in(bare) > bare.size();
}

RosterRows rows_in_columns(const ReadSheet& sheet, const RosterColumns& columns) {
  std::vector<RosterRow> rows;
  bool has_begun = columns.header_row > 0;
  for (const auto& [number, cells] : sheet.rows) {
    if (is_merged_title(cells, columns)) continue;
    std::string name;
    for (const std::size_t column : columns.name) name += " " + cell_at(cells, column).text;
    RosterRow row{number, cell_at(cells, columns.id), tidy(name),
                  tidy(cell_at(cells, columns.group).text), number <= columns.header_row};
    has_begun = has_begun || begins_list(row, columns);
    row.problem = second_student_in(cells, columns);
    if (!row.problem) {
      const bool is_first = rows.empty() || rows.back().is_above_header;
      const bool is_name_merged_up =
          !columns.name.empty() && cell_at(cells, columns.name[0]).is_merged_up;
      if (!has_begun || is_remark(cells, row) ||
          is_added_by_canvas(cells, columns, row, is_first) ||
          (!rows.empty() && goes_on_from(rows.back(), row, is_name_merged_up))) {
        continue;
      }
      row.problem = problem_in(row);
    }
    rows.push_back(std::move(row));
  }
  return {columns, std::move(rows)};
}

std::optional<RosterRows> rows_in_columns(const ReadSheet& sheet) {
  const std::optional<RosterColumns> columns = find_columns(sheet);
  if (!columns) return std::nullopt;
  return rows_in_columns(sheet, *columns);
}

}  // namespace snakepit
