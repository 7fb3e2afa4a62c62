#include "league/grade_book.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace snakepit::league {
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
  Bilingual header;
  std::function<SheetValue(const GradeBook::Line&)> value;
};

std::vector<Column> columns_of(const Ruleset& ruleset, bool has_grades, bool in_chinese) {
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
  for (std::size_t cause = 0; cause < ruleset.causes; ++cause) {
    columns.push_back(
        {both("Deaths: {}", "死因：{}", label_of(static_cast<Cause>(cause))),
         figure([cause](const Standing& standing) { return standing.deaths[cause]; })});
  }
  columns.push_back({{"Faults", "出错次数"}, figure(&Standing::faults)});
  columns.push_back({{"CPU ms a move", "每步 CPU 毫秒"}, figure(&Standing::cpu_ms_a_move)});
  columns.push_back({{"File", "文件"}, [](const Line& line) { return line.contestant.file; }});
  return columns;
}

}  // namespace

Bilingual label_of(Cause cause) {
  constexpr std::array<const char*, kCauseNames.size()> kChinese{
      "撞墙", "撞到蛇身", "撞到蛇头", "程序出错", "离开安全区", "没有钥匙撞上宝箱"};
  const auto index = static_cast<std::size_t>(cause);
  return {std::string(kCauseNames[index]), kChinese[index]};
}

GradeBook::GradeBook(const Results& results, std::span<const Standing> standings, Grades grades,
                     std::span<const Student> roster)
    : results_(results), grades_(std::move(grades)) {
  std::map<std::int64_t, const Student*> students;
  for (const Student& student : roster) students[student.id.number()] = &student;
  std::set<std::int64_t> present;
  const std::size_t count = results.contestants.size();
  for (const Standing& standing : standings) {
    Line line{
        standing, results.contestants[standing.player], grades_.of_rank(standing.rank, count), {}};
    const std::string best = grades_.of_rank(standing.best_rank, count);
    const std::string worst = grades_.of_rank(standing.worst_rank, count);
    if (best != worst) line.grade_range = both("{} to {}", "{} 至 {}", best, worst);
    if (const auto found = students.find(line.contestant.id.number()); found != students.end()) {
      if (!found->second->name.empty()) line.contestant.name = found->second->name;
      line.contestant.group = found->second->group;
    }
    present.insert(line.contestant.id.number());
    lines_.push_back(std::move(line));
  }
  for (const Student& student : roster) {
    if (!present.contains(student.id.number())) absent_.push_back(student);
  }
}

Json GradeBook::line_json(const Line& line, bool in_chinese) const {
  Json json{{"id", line.contestant.id.text()}};
  json.update(standing_json(line.standing));
  json.update({{"name", line.contestant.name},
               {"class", line.contestant.group},
               {"file", line.contestant.file}});
  if (!grades_.empty())
    json.update({{"grade", line.grade}, {"grade_range", line.grade_range.in(in_chinese)}});
  return json;
}

Json GradeBook::json(bool in_chinese) const {
  Json json{
      {"games", results_.games.size()}, {"standings", Json::array()}, {"absent", Json::array()}};
  for (const Line& line : lines_) json["standings"].push_back(line_json(line, in_chinese));
  for (const Student& student : absent_) {
    json["absent"].push_back({{"id", student.id.text()},
                              {"name", student.name},
                              {"class", student.group},
                              {"grade", grades_.of_absent()}});
  }
  json.update(format_json(results_, in_chinese));
  return json;
}

std::vector<Sheet> GradeBook::sheets(bool in_chinese) const {
  const auto text = [&](const Bilingual& words) { return words.in(in_chinese); };
  const std::vector<Column> columns =
      columns_of(*results_.format.rules.ruleset, !grades_.empty(), in_chinese);
  Sheet standings{text({"Standings", "排名"}), {{}}};
  for (const Column& column : columns) standings.rows[0].emplace_back(text(column.header));
  for (const Line& line : lines_) {
    SheetRow& row = standings.rows.emplace_back();
    for (const Column& column : columns) row.push_back(column.value(line));
  }
  for (const Student& student : absent_) {
    SheetRow row{student.id, student.name, student.group, grade_value(grades_.of_absent())};
    row.resize(columns.size());
    row.back() = text({"no bot played", "没有参赛程序"});
    standings.rows.push_back(std::move(row));
  }
  Sheet left_out{text({"Left out", "未参赛的文件"}),
                 {{text({"File", "文件"}), text({"Reason", "原因"})}}};
  for (const Rejection& left : results_.rejected)
    left_out.rows.push_back({left.file, text(left.reason)});
  return {standings, left_out};
}

}  // namespace snakepit::league
