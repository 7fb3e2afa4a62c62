#include "course/roster.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <variant>

#include "core/error.h"
#include "core/text.h"
#include "course/roster/roster_rows.h"
#include "course/roster/roster_words.h"

namespace snakepit {
namespace {

constexpr std::size_t kIdDigits = 10;
constexpr std::size_t kMaxRosterProblems = 1000;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Message rounded(const SheetCell& cell) {
  return tr(
      "the ID {} has been rounded by a spreadsheet, and its last digits are lost; go back to the "
      "original list, set the column's format to Text, and save again",
      "学号 {} "
      "被表格软件四舍五入，末尾的数字已经丢失；请回到原始名单，把这一列设为“文本”格式后重新保存",
      quote(cell.text));
}

std::variant<SnakeId, Message> id_in(const SheetCell& cell) {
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
    return SnakeId::parse(digits);
  }
  if (is_digits(digits) && digits.size() == kIdDigits - 1) {
    return tr(
        "the ID {} has nine digits, not ten; if a spreadsheet dropped a leading 0, set the "
        "column's format to Text",
        "学号 {} 只有 9 位；如果是表格软件去掉了开头的 0，请把这一列设为“文本”格式",
        quote(cell.text));
  }
  return tr("the ID {} is not ten digits", "学号 {} 不是 10 位数字", quote(cell.text));
}

// 2.0191E+09 becomes 2019100000 once it has been opened and saved again. Rounding strikes a whole
// column, so the only such ID among whole ones is real. One that is stored as text is real unless
// it stands twice.
class RoundedIds {
 public:
  explicit RoundedIds(const std::vector<RosterRow>& rows) {
    for (const RosterRow& row : rows) {
      if (!looks_like_id(row.id)) continue;
      const std::variant<SnakeId, Message> found = id_in(row.id);
      const auto* id = std::get_if<SnakeId>(&found);
      if (id != nullptr) ++times_[id->number()];
      ++(id != nullptr && !ends_in_zeros(*id) ? whole_ : doubtful_);
    }
  }

  bool holds(const SheetCell& cell, SnakeId id) const {
    if (!ends_in_zeros(id)) return false;
    if (cell.is_number || cell.text.find_first_of("eE") != std::string::npos)
      return doubtful_ > 1 || whole_ == 0;
    return times_.contains(id.number()) && times_.at(id.number()) > 1;
  }

 private:
  static bool ends_in_zeros(SnakeId id) { return id.number() % 10'000 == 0; }

  std::map<std::int64_t, std::size_t> times_;
  std::size_t whole_ = 0;
  std::size_t doubtful_ = 0;
};

class RosterReader {
 public:
  // `place` names the sheet, where there are several.
  void read(const std::vector<RosterRow>& rows, const Message& place) {
    const RoundedIds rounded_ids(rows);
    for (const RosterRow& row : rows) {
      const std::variant<SnakeId, Message> found = id_in(row.id);
      const auto* id = std::get_if<SnakeId>(&found);
      // Above the header only a whole ID makes a row a student's.
      if (row.is_above_header && (id == nullptr || row.name.empty())) continue;
      where_ = tr("{}row {}", "{}第 {} 行", place, row.number);
      row_ = row.number;
      if (row.problem) {
        complain(*row.problem);
      } else if (row.id.text.empty()) {
        complain(tr("{} has no ID", "{} 没有学号", quote(row.name)));
      } else if (id == nullptr) {
        complain(std::get<Message>(found));
      } else if (rounded_ids.holds(row.id, *id)) {
        complain(rounded(row.id));
      } else {
        add({*id, row.name, row.group});
      }
    }
  }

  Roster roster;

 private:
  void complain(const Message& message) {
    if (roster.problems.size() == kMaxRosterProblems) return;
    roster.problems.push_back({row_, tr("{}: {}", "{}：{}", where_, message)});
  }

  void add(Student student) {
    if (std::max(student.name.size(), student.group.size()) > kMaxStudentNameBytes) {
      return complain(
          tr("the name or the class is longer than {} bytes; is a quotation mark left open?",
             "姓名或班级超过了 {} 字节；是不是有引号没有配对？", kMaxStudentNameBytes));
    }
    if (SnakeId::find_in(student.name + " " + student.group) &&
        (student.name + student.group).find(',') != std::string::npos) {
      return complain({"other rows have run into this one; is a quotation mark left open?",
                       "后面的行并入了这一行；是不是有引号没有配对？"});
    }
    const auto [earlier, is_new] = seen_.emplace(student.id.number(), where_);
    if (!is_new) {
      return complain(tr("the ID {} stands in {} too", "学号 {} 在{}已经出现过", student.id.text(),
                         earlier->second));
    }
    if (roster.students.size() == kMaxRosterSize) {
      throw InputError(
          tr("a roster holds up to {} students", "名单最多 {} 名学生", kMaxRosterSize));
    }
    roster.students.push_back(std::move(student));
  }

  std::map<std::int64_t, Message> seen_;
  std::size_t row_ = 0;
  Message where_;
};

std::optional<RosterRows> rows_of(const ReadSheet& sheet) {
  return sheet.is_words ? rows_in_words(sheet) : rows_in_columns(sheet);
}

// The right separator finds the IDs, and the header's other columns.
std::size_t merit_of(const ReadSheet& sheet) {
  const std::optional<RosterRows> found = rows_of(sheet);
  if (!found) return 0;
  const auto has_id = [](const RosterRow& row) { return looks_like_id(row.id); };
  const RosterColumns& columns = found->columns;
  return 1 + 8 * static_cast<std::size_t>(std::ranges::count_if(found->rows, has_id)) +
         (columns.header_row > 0 ? 3 : 0) + columns.name.size() + (columns.group ? 1 : 0);
}

}  // namespace

Roster read_roster(std::string_view bytes) {
  const std::vector<ReadSheet> sheets = read_sheets(bytes, merit_of);
  const bool has_several =
      std::ranges::count_if(sheets, [](const ReadSheet& sheet) { return !sheet.rows.empty(); }) > 1;
  RosterReader reader;
  for (const ReadSheet& sheet : sheets) {
    if (const std::optional<RosterRows> found = rows_of(sheet)) {
      reader.read(found->rows,
                  has_several ? tr("sheet {}, ", "工作表 {} ", quote(sheet.name)) : Message());
    }
  }
  if (reader.roster.students.empty() && reader.roster.problems.empty()) {
    throw InputError(Message{
        "no students were found; a roster needs a column of ten-digit IDs, headed 学号 or ID",
        "没有找到学生；名单需要一列 10 位学号，或者“学号”这样的表头"});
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

}  // namespace snakepit
