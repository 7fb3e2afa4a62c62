#include "league/roster.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <variant>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"
#include "league/roster_columns.h"

namespace snakepit::league {
namespace {

constexpr std::size_t kIdDigits = 10;
constexpr std::size_t kMaxRosterProblems = 1000;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Bilingual rounded(const SheetCell& cell) {
  return both(
      "the ID {} has been rounded by a spreadsheet, and its last digits are lost; go back to the "
      "original list, set the column's format to Text, and save again",
      "学号 {} "
      "被表格软件四舍五入，末尾的数字已经丢失；请回到原始名单，把这一列设为“文本”格式后重新保存",
      quote(cell.text));
}

std::variant<SnakeId, Bilingual> id_in(const SheetCell& cell) {
  const std::string bare = ascii_lower(bare_id(cell.text));
  const std::size_t exponent = std::min(bare.find('e'), bare.size());
  const std::size_t point = std::min(bare.find('.'), exponent);
  std::string digits = bare.substr(0, point);
  const std::string fraction =
      bare.substr(std::min(point + 1, exponent), exponent - std::min(point + 1, exponent));
  const std::string power = bare.substr(exponent);
  if (is_digits(digits + fraction) && digits.size() == 1 &&
      (power == "e+09" || power == "e9" || power == "e+9" || power == "e09" || power == "e+009")) {
    digits += fraction;
    // A stored number is exact, and merely leaves out its last zeros.
    if (cell.is_number && digits.size() < kIdDigits) digits.resize(kIdDigits, '0');
    if (digits.size() < kIdDigits) return rounded(cell);
    if (digits.find_first_not_of('0', kIdDigits) == std::string::npos) digits.resize(kIdDigits);
  } else if (!power.empty() || fraction.find_first_not_of('0') != std::string::npos) {
    digits.clear();
  }
  if (is_digits(digits) && digits.size() == kIdDigits) {
    // What is left of 2.0191E+09 once it has been opened and saved again.
    if ((cell.is_number || !power.empty()) && digits.ends_with("0000")) return rounded(cell);
    return SnakeId::parse(digits);
  }
  if (is_digits(digits) && digits.size() == kIdDigits - 1) {
    return both(
        "the ID {} has nine digits, not ten; if a spreadsheet dropped a leading 0, set the "
        "column's format to Text",
        "学号 {} 只有 9 位；如果是表格软件去掉了开头的 0，请把这一列设为“文本”格式",
        quote(cell.text));
  }
  return both("the ID {} is not ten digits", "学号 {} 不是 10 位数字", quote(cell.text));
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

class RosterReader {
 public:
  // `place` names the sheet, where there are several.
  void read(const ReadSheet& sheet, const RosterColumns& columns, const Bilingual& place) {
    bool has_begun = columns.header_row > 0;
    for (const auto& numbered : sheet.rows) {
      const auto cell = [&](std::optional<std::size_t> column) {
        return column && numbered.second.contains(*column) ? numbered.second.at(*column)
                                                           : SheetCell();
      };
      const SheetCell id = cell(columns.id);
      std::string name;
      for (const std::size_t column : columns.name) name += " " + cell(column).text;
      Student student{{}, tidy(name), tidy(cell(columns.group).text)};
      has_begun = has_begun || bare_id(id.text).find_first_of("0123456789") == 0;
      if (!has_begun || is_remark(numbered.second, id, student.name)) continue;
      const std::variant<SnakeId, Bilingual> found = id_in(id);
      // Above the header only a whole ID makes a row a student's.
      if (numbered.first <= columns.header_row && (found.index() != 0 || student.name.empty()))
        continue;
      where_ = both("{}row {}", "{}第 {} 行", place, numbered.first);
      row_ = numbered.first;
      if (const auto* problem = std::get_if<Bilingual>(&found)) {
        complain(id.text.empty() ? both("{} has no ID", "{} 没有学号", quote(student.name))
                                 : *problem);
      } else {
        student.id = std::get<SnakeId>(found);
        add(std::move(student));
      }
    }
  }

  Roster roster;

 private:
  // The header again, a total, or a line for a signature.
  static bool is_remark(const std::map<std::size_t, SheetCell>& row, const SheetCell& id,
                        const std::string& name) {
    const std::string bare = bare_id(id.text);
    if (bare.size() >= kIdDigits - 2 && is_digits(bare.substr(0, 1))) return false;
    const std::string first = ascii_lower(row.begin()->second.text);
    constexpr auto kTotals = std::to_array<std::string_view>(
        {"合计", "总计", "共计", "小计", "总人数", "人数", "备注", "注：", "total", "count", "#"});
    if (std::ranges::any_of(kTotals,
                            [&](std::string_view word) { return first.starts_with(word); }))
      return true;
    if (is_id_header(id.text) || (id.text.empty() && name.empty())) return true;
    const bool is_words =
        !std::ranges::any_of(bare, [](char letter) { return letter >= '0' && letter <= '9'; });
    return row.size() == 1 && !id.text.empty() &&
           (is_words || bare.size() > 2 * kIdDigits || !is_digits(bare.substr(0, 1))) &&
           !SnakeId::find_in(bare);
  }

  void complain(const Bilingual& message) {
    if (roster.problems.size() == kMaxRosterProblems) return;
    roster.problems.push_back({row_, both("{}: {}", "{}：{}", where_, message)});
  }

  void add(Student student) {
    if (std::max(student.name.size(), student.group.size()) > kMaxStudentNameBytes) {
      return complain(
          both("the name or the class is longer than {} bytes; is a quotation mark left open?",
               "姓名或班级超过了 {} 字节；是不是有引号没有配对？", kMaxStudentNameBytes));
    }
    if (SnakeId::find_in(student.name + " " + student.group) &&
        (student.name + student.group).find(',') != std::string::npos) {
      return complain({"other rows have run into this one; is a quotation mark left open?",
                       "后面的行并入了这一行；是不是有引号没有配对？"});
    }
    const auto [earlier, is_new] = seen_.emplace(student.id.number(), where_);
    if (!is_new) {
      return complain(both("the ID {} stands in {} too", "学号 {} 在{}已经出现过",
                           student.id.text(), earlier->second));
    }
    if (roster.students.size() == kMaxRosterSize) {
      throw InputError(fmt::format("a roster holds up to {} students", kMaxRosterSize));
    }
    roster.students.push_back(std::move(student));
  }

  std::map<std::int64_t, Bilingual> seen_;
  std::size_t row_ = 0;
  Bilingual where_;
};

// The right separator finds the IDs, and the header's other columns.
std::size_t merit_of(const ReadSheet& sheet) {
  const std::optional<RosterColumns> columns = find_columns(sheet);
  if (!columns) return 0;
  RosterReader reader;
  reader.read(sheet, *columns, {});
  return 1 + 8 * reader.roster.students.size() + (columns->header_row > 0 ? 3 : 0) +
         columns->name.size() + (columns->group ? 1 : 0);
}

}  // namespace

Roster read_roster(std::string_view bytes) {
  const std::vector<ReadSheet> sheets = read_sheets(bytes, merit_of);
  const bool has_several =
      std::ranges::count_if(sheets, [](const ReadSheet& sheet) { return !sheet.rows.empty(); }) > 1;
  RosterReader reader;
  for (const ReadSheet& sheet : sheets) {
    if (const std::optional<RosterColumns> columns = find_columns(sheet)) {
      reader.read(sheet, *columns,
                  has_several ? both("sheet {}, ", "工作表 {} ", quote(sheet.name)) : Bilingual());
    }
  }
  if (reader.roster.students.empty() && reader.roster.problems.empty()) {
    throw InputError(
        "no students were found; a roster needs a column of ten-digit IDs, headed 学号 or ID");
  }
  return std::move(reader.roster);
}

Json roster_json(const Roster& roster, bool in_chinese) {
  Json json{{"students", Json::array()}, {"problems", Json::array()}};
  for (const Student& student : roster.students) {
    json["students"].push_back(
        {{"id", student.id.text()}, {"name", student.name}, {"class", student.group}});
  }
  for (const Roster::Problem& problem : roster.problems) {
    json["problems"].push_back({{"row", problem.row}, {"message", problem.message.in(in_chinese)}});
  }
  return json;
}

}  // namespace snakepit::league
