#include "course/term_book.h"

#include "course/assignment.h"

namespace snakepit {
namespace {

SheetValue mark_value(std::optional<double> mark) {
  return mark ? SheetValue(*mark) : SheetValue("");
}

// A site matches IDs exactly, so they get nothing that guards them from a spreadsheet.
std::string csv_for_site(const Sheet& sheet) {
  return csv_of(sheet, CsvReader::program);
}

}  // namespace

std::optional<double> TermBook::total(const Row& row) const {
  double sum = 0;
  int weights = 0;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Column& column = columns[index];
    const std::optional<double>& mark = row.cells[index].mark;
    if (column.weight == 0) continue;
    if (!mark) return std::nullopt;
    sum += column.weight * *mark / column.out_of;
    weights += column.weight;
  }
  return weights > 0 ? std::optional(rounded_mark(100 * sum / weights)) : std::nullopt;
}

std::string TermBook::xlsx(bool in_chinese) const {
  const auto text = [&](const Message& words) { return words.in(in_chinese); };
  SheetRow header{text({"ID", "学号"}), text({"Name", "姓名"}), text({"Class", "班级"})};
  for (const Column& column : columns) {
    header.emplace_back(text(tr("{} (of {}, weight {})", "{}（满分 {}，权重 {}）", column.name,
                                column.out_of, column.weight)));
  }
  header.emplace_back(text({"Total (of 100)", "总评（满分 100）"}));
  for (const Column& column : columns)
    header.emplace_back(text(tr("Feedback on {}", "{} 的评语", column.name)));
  Sheet sheet{text({"Gradebook", "成绩册"}), {header}};
  for (const Row& row : rows) {
    SheetRow& cells =
        sheet.rows.emplace_back(SheetRow{row.student.id, row.student.name, row.student.group});
    for (const Cell& cell : row.cells) cells.push_back(mark_value(cell.mark));
    cells.push_back(mark_value(total(row)));
    for (const Cell& cell : row.cells) cells.emplace_back(cell.feedback);
  }
  return xlsx_of({sheet});
}

// "ID" is Canvas's own number, which we lack. It then tries the next two, whichever the school
// uses. It works out a total itself, and would make an assignment of ours.
std::string TermBook::canvas_csv() const {
  Sheet sheet{"",
              {{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"},
               {"Points Possible", "", "", "", ""}}};
  for (const Column& column : columns) {
    sheet.rows[0].emplace_back(column.name);
    sheet.rows[1].emplace_back(static_cast<double>(column.out_of));
  }
  for (const auto& [student, marks] : rows) {
    SheetRow& cells =
        sheet.rows.emplace_back(SheetRow{student.name, "", student.id, student.id, student.group});
    for (const Cell& cell : marks) cells.push_back(mark_value(cell.mark));
  }
  return csv_for_site(sheet);
}

// A grade item that the import makes is out of 100, so marks are given as percentages. A dash
// is no grade.
std::string TermBook::moodle_csv() const {
  Sheet sheet{"", {{"ID number", "Full name"}}};
  for (const Column& column : columns) {
    sheet.rows[0].emplace_back(column.name + " (%)");
    sheet.rows[0].emplace_back(column.name + " (feedback)");
  }
  for (const auto& [student, marks] : rows) {
    SheetRow& cells = sheet.rows.emplace_back(SheetRow{student.id, student.name});
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const auto& [mark, feedback] = marks[index];
      cells.push_back(mark ? mark_value(rounded_mark(100 * *mark / columns[index].out_of)) : "-");
      cells.emplace_back(feedback);
    }
  }
  return csv_for_site(sheet);
}

}  // namespace snakepit
