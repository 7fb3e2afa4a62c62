#include "course/roster/roster_columns.h"

#include <algorithm>
#include <set>
#include <span>

#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

using Row = std::map<std::size_t, SheetCell>;
using Headers = std::span<const std::string_view>;

// In each list the surer ones come first.
constexpr auto kIdHeaders = std::to_array<std::string_view>({"学号",
                                                             "學號",
                                                             "学生学号",
                                                             "学生编号",
                                                             "学籍号",
                                                             "学工号",
                                                             "学号工号",
                                                             "studentid",
                                                             "studentnumber",
                                                             "studentno",
                                                             "studentnum",
                                                             "idnumber",
                                                             "sisuserid",
                                                             "sis用户id",
                                                             "sisloginid",
                                                             "sis登录id",
                                                             "matriculationnumber",
                                                             "sid",
                                                             "stuid",
                                                             "id",
                                                             "userid",
                                                             "username",
                                                             "用户名",
                                                             "账号",
                                                             "编号",
                                                             "number"});
constexpr auto kCanvasHeaders =
    std::to_array<std::string_view>({"sisuserid", "sis用户id", "sisloginid", "sis登录id"});
constexpr auto kNameHeaders = std::to_array<std::string_view>(
    {"姓名", "学生姓名", "名字", "name", "studentname", "fullname", "student", "学生"});
constexpr auto kGivenHeaders = std::to_array<std::string_view>({"firstname", "givenname", "名"});
constexpr auto kFamilyHeaders =
    std::to_array<std::string_view>({"lastname", "surname", "familyname", "姓", "姓氏"});
constexpr auto kGroupHeaders = std::to_array<std::string_view>(
    {"班级", "班級", "行政班", "行政班级", "班级名称", "专业班级", "所在班级", "班号", "班别",
     "教学班", "班", "class", "classname", "classno", "classid", "section", "group", "groups"});

// "学 号：" gives 学号, and "学号(Student ID)" gives 学号, studentid and the two together.
std::vector<std::string> readings_of(std::string_view text) {
  std::string all;
  std::string ascii;
  std::string wide;
  for (const char letter : ascii_lower(narrowed(text.substr(0, 100)))) {
    const bool is_wide = static_cast<unsigned char>(letter) >= 0x80;
    if (!is_wide && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) continue;
    all += letter;
    (is_wide ? wide : ascii) += letter;
  }
  const bool has_digits = ascii.find_first_of("0123456789") != std::string::npos;
  if (has_digits) return {all};
  return {all, ascii, wide};
}

bool reads_as(std::string_view text, std::string_view header) {
  return std::ranges::count(readings_of(text), header) > 0;
}

std::vector<std::size_t> columns_headed(const Row& row, Headers headers) {
  std::vector<std::pair<std::ptrdiff_t, std::size_t>> found;
  for (const auto& [column, cell] : row) {
    const std::vector<std::string> readings = readings_of(cell.text);
    const auto header = std::ranges::find_first_of(headers, readings);
    if (header != headers.end()) found.emplace_back(header - headers.begin(), column);
  }
  std::ranges::sort(found);
  std::vector<std::size_t> columns(found.size());
  std::ranges::transform(found, columns.begin(), [](const auto& each) { return each.second; });
  return columns;
}

bool is_among(std::string_view text, Headers headers) {
  return !columns_headed({{0, {std::string(text)}}}, headers).empty();
}

using IdCounts = std::map<std::size_t, std::size_t>;  // by column

std::optional<RosterColumns> from_header(std::size_t number, const Row& row,
                                         const IdCounts& counts) {
  const std::vector<std::size_t> all_ids = columns_headed(row, kIdHeaders);
  const bool is_canvas = !columns_headed(row, kCanvasHeaders).empty();
  std::vector<std::size_t> ids = all_ids;
  // There "ID" is a number of Canvas's own, however many digits it has.
  if (is_canvas)
    std::erase_if(ids,
                  [&](std::size_t column) { return ascii_lower(row.at(column).text) == "id"; });
  const std::vector<std::size_t> names = columns_headed(row, kNameHeaders);
  const std::vector<std::size_t> groups = columns_headed(row, kGroupHeaders);
  // A column headed "ID" may count the rows, while the IDs stand under a header that we do not
  // know.
  std::optional<std::size_t> id;
  const auto held =
      std::ranges::find_if(ids, [&](std::size_t column) { return counts.contains(column); });
  if (held != ids.end()) {
    id = *held;
  } else if (!ids.empty() && (counts.empty() || !reads_as(row.at(ids[0]).text, "id"))) {
    id = ids[0];
  } else if (counts.size() == 1 && row.contains(counts.begin()->first) &&
             !(ids.empty() && names.empty())) {
    id = counts.begin()->first;
  }
  if (!id || looks_like_id(row.at(*id))) return std::nullopt;
  RosterColumns columns{number, *id, {}, {}};
  if (is_canvas) columns.canvas_ids = all_ids;
  for (const std::size_t column : ids) {
    if (column != *id && row.at(column).text == row.at(*id).text)
      columns.more_ids.push_back(column);
  }
  if (!groups.empty()) columns.group = groups[0];
  if (!names.empty()) columns.name = {names[0]};
  for (const Headers part : {Headers(kGivenHeaders), Headers(kFamilyHeaders)}) {
    const std::vector<std::size_t> found = columns_headed(row, part);
    if (names.empty() && !found.empty()) columns.name.push_back(found[0]);
  }
  std::ranges::sort(columns.name);
  return columns;
}

// The name is the first column of words. The class is one that says 班, or else the next.
RosterColumns without_header(const ReadSheet& sheet, std::size_t id) {
  RosterColumns columns{0, id, {}, {}};
  std::map<std::size_t, int> like_a_class;  // by column: how many more cells are than are not
  std::set<std::size_t> more_ids;
  for (const auto& [number, row] : sheet.rows) {
    if (!row.contains(id) || !looks_like_id(row.at(id))) continue;
    for (const auto& [column, cell] : row) {
      if (column == id || is_other_detail(cell.text)) continue;
      if (are_of_one_kind(cell, row.at(id))) more_ids.insert(column);
      if (cell.text.find_first_not_of("0123456789.") == std::string::npos) continue;
      const bool says_class = cell.text.ends_with("班");
      if (says_class && !columns.group) columns.group = column;
      const bool has_digits = cell.text.find_first_of("0123456789") != std::string::npos;
      like_a_class[column] += says_class || has_digits ? 1 : -1;
    }
  }
  for (const auto& [column, votes] : like_a_class) {
    if (columns.name.empty() && votes < 0 && column != columns.group) {
      columns.name = {column};
    } else if (!columns.group) {
      columns.group = column;
    }
  }
  columns.more_ids.assign(more_ids.begin(), more_ids.end());
  return columns;
}

}  // namespace

std::string bare_id(std::string_view text) {
  std::string bare = narrowed(text);
  if (bare.starts_with("=\"")) bare.erase(0, 1);
  std::erase_if(bare, [](char letter) {
    return std::string_view(" \t\n'\"`").find(letter) != std::string_view::npos;
  });
  // 2,019,101,404, as some number formats show it.
  const bool is_grouped = bare.size() >= 13 && bare[1] == bare[5] && bare[1] == bare[9] &&
                          (bare[1] == ',' || bare[1] == '.');
  if (is_grouped)
    bare = bare.substr(0, 1) + bare.substr(2, 3) + bare.substr(6, 3) + bare.substr(10);
  return replace_all(bare, ",", ".");
}

bool is_id_header(std::string_view text) {
  return is_among(text, kIdHeaders);
}

bool is_name_header(std::string_view text) {
  return is_among(text, kNameHeaders) || is_among(text, kGivenHeaders) ||
         is_among(text, kFamilyHeaders);
}

bool is_group_header(std::string_view text) {
  return is_among(text, kGroupHeaders);
}

bool looks_like_id(const SheetCell& cell) {
  const std::string bare = bare_id(cell.text);
  const std::string_view whole = std::string_view(bare).substr(0, bare.find('.'));
  if (bare.find_first_not_of("0123456789.eE+") != std::string::npos) return false;
  return whole.size() == 10 || (whole.size() == 1 && bare.ends_with('9') &&
                                bare.find_first_of("eE") != std::string::npos);
}

bool are_of_one_kind(const SheetCell& one, const SheetCell& other) {
  constexpr std::size_t kSharedDigits = 3;
  return looks_like_id(one) && looks_like_id(other) &&
         bare_id(one.text).starts_with(bare_id(other.text).substr(0, kSharedDigits));
}

bool is_other_detail(std::string_view text) {
  const std::string lower = ascii_lower(text);
  return lower == "男" || lower == "女" || lower == "male" || lower == "female" ||
         lower.find('@') != std::string::npos;
}

std::optional<RosterColumns> find_columns(const ReadSheet& sheet) {
  IdCounts counts;
  std::size_t first_id_row = SIZE_MAX;
  for (const auto& [number, row] : sheet.rows) {
    for (const auto& [column, cell] : row) {
      if (!looks_like_id(cell)) continue;
      ++counts[column];
      first_id_row = std::min(first_id_row, number);
    }
  }
  // A title may have a word of the header in it, so the row that names the most is the header.
  constexpr std::size_t kMostRowsAboveHeader = 50;
  const auto named = [](const RosterColumns& columns) {
    return columns.name.size() + (columns.group ? 1 : 0);
  };
  std::optional<RosterColumns> best;
  std::size_t looked_at = 0;
  for (const auto& [number, row] : sheet.rows) {
    if (++looked_at > kMostRowsAboveHeader || (best && named(*best) > 0 && number >= first_id_row))
      break;
    std::optional<RosterColumns> found = from_header(number, row, counts);
    if (found && (!best || named(*found) > named(*best))) best = std::move(found);
  }
  if (best || counts.empty()) return best;
  return without_header(sheet, std::ranges::max_element(counts, {}, [](const auto& each) {
                                 return each.second;
                               })->first);
}

}  // namespace snakepit
