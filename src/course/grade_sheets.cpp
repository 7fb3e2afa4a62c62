#include "course/grade_sheets.h"

#include <charconv>
#include <functional>

namespace snakepit {
namespace {

// A grade such as 95 is to be summed with others.
SheetValue grade_value(const std::string& grade) {
  double number = 0;
  const char* end = grade.data() + grade.size();
  const bool is_number = !grade.empty() &&
                         grade.find_first_not_of("0123456789.") == std::string::npos &&
                         std::from_chars(grade.data(), end, number).ptr == end;
  return is_number ? SheetValue(number) : SheetValue(grade);
}

struct Column {
  Message header;
  std::function<SheetValue(const GradeBook::Line&)> value;
};

std::vector<Column> columns_of(const Format& format, bool has_grades, bool in_chinese) {
  using Line = GradeBook::Line;
  const auto figure = [](auto member) {
    return [member](const Line& line) {
      return static_cast<double>(std::invoke(member, line.standing));
    };
  };
  std::vector<Column> columns{
      {{"ID", "学号"}, [](const Line& line) { return line.contestant.id; }},
      {{"Name", "姓名"}, [](const Line& line) { return line.contestant.name; }},
      {{"Class", "班级"}, [](const Line& line) { return line.contestant.group; }},
      {{"Grade", "成绩"}, [](const Line& line) { return grade_value(line.grade); }},
      {{"Grades within the interval", "区间内的成绩"},
       [=](const Line& line) { return line.grade_range.in(in_chinese); }},
      {{"Rank", "名次"}, figure(&Standing::rank)},
      {{"Best rank", "最好名次"}, figure(&Standing::best_rank)},
      {{"Worst rank", "最差名次"}, figure(&Standing::worst_rank)},
      {{"Rating", "等级分"}, [](const Line& line) { return line.standing.rating.value; }},
      {{"Low (95%)", "下限（95%）"}, [](const Line& line) { return line.standing.rating.low; }},
      {{"High (95%)", "上限（95%）"}, [](const Line& line) { return line.standing.rating.high; }},
      {{"Games", "局数"}, figure(&Standing::games)},
      {{"Wins", "胜局"}, figure(&Standing::wins)},
      {{"Mean score", "平均得分"}, figure(&Standing::mean_score)},
      {{"Survival", "存活率"}, figure(&Standing::survival)},
      {{"Mean ticks alive", "平均存活秒数"}, figure(&Standing::mean_ticks)}};
  if (!has_grades) columns.erase(columns.begin() + 3, columns.begin() + 5);
  if (has_grades && !format.settles.empty()) {
    columns.insert(columns.begin() + 5, {{"Settled", "是否确定"}, [=](const Line& line) {
                                           if (line.grade_rank == 0) return std::string();
                                           return (line.is_settled == true
                                                       ? Message{"yes", "确定"}
                                                       : Message{"on a boundary", "在分界线上"})
                                               .in(in_chinese);
                                         }});
  }
  for (const CauseText& cause : format.rules.ruleset->causes) {
    columns.push_back(
        {tr("Deaths: {}", "死因：{}", cause.name.message()),
         figure([cause](const Standing& standing) { return standing.deaths_by(cause); })});
  }
  columns.push_back({{"Faults", "出错次数"}, figure(&Standing::faults)});
  columns.push_back({{"CPU ms a move", "每步 CPU 毫秒"}, figure(&Standing::cpu_ms_a_move)});
  columns.push_back({{"File", "文件"}, [](const Line& line) { return line.contestant.file; }});
  columns.push_back({{"SHA-256"}, [](const Line& line) { return line.contestant.sha256; }});
  return columns;
}

}  // namespace

std::vector<Sheet> sheets_of(const GradeBook& book, bool in_chinese) {
  const auto text = [&](const Message& words) { return words.in(in_chinese); };
  const std::vector<Column> columns =
      columns_of(book.results().format, !book.grades().empty(), in_chinese);
  Sheet standings{text({"Standings", "排名"}), {{}}};
  for (const Column& column : columns) standings.rows[0].emplace_back(text(column.header));
  for (const GradeBook::Line& line : book.lines()) {
    SheetRow& row = standings.rows.emplace_back();
    for (const Column& column : columns) row.push_back(column.value(line));
  }
  for (const Student& student : book.absent()) {
    SheetRow row{student.id, student.name, student.group, grade_value(book.grades().of_absent())};
    row.resize(columns.size());
    row[columns.size() - 2] = text({"no bot played", "没有参赛程序"});
    standings.rows.push_back(std::move(row));
  }
  Sheet left_out{text({"Left out", "未参赛的文件"}),
                 {{text({"File", "文件"}), text({"Reason", "原因"})}}};
  for (const Rejection& left : book.results().rejected)
    left_out.rows.push_back({left.file, text(left.reason)});
  return {standings, left_out};
}

}  // namespace snakepit
