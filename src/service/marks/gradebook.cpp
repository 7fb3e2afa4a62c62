// All of a term's marks in one table.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "course/term_book.h"
#include "service/marks/heading.h"
#include "service/marks/mark_sheet.h"
#include "service/marks/marks.h"
#include "store/actions.h"
#include "store/roster.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

// `columns` gets what a page says of each.
TermBook read_term(const store::Connection& db, const Caller& caller, Json& columns) {
  caller.staff();
  TermBook book;
  for (const Student& student : store::class_list(db).students) {
    if (caller.looks_after(student.id.text())) book.rows.push_back({student});
  }
  for (const Assignment& assignment : store::assignments(db)) {
    const std::optional<MarkSheet> sheet = MarkSheet::latest(db, assignment.id);
    if (!sheet || sheet->is_trial()) continue;
    bool is_outdated = sheet->has_other_terms(db);
    book.columns.push_back({assignment.name.empty() ? "snakepit" : assignment.name, sheet->out_of(),
                            assignment.weight});

    std::map<std::string, std::string> records = store::marks_of(db, sheet->marking.id);
    for (TermBook::Row& row : book.rows) {
      const std::string id = row.student.id.text();
      const Json record = parse_record(records[id]);
      is_outdated = is_outdated || has_other_work(db, id, sheet->heading.assignment, record);
      row.cells.push_back({sheet->mark(id, record), sheet->adjustments.contains(id)
                                                        ? sheet->adjustments.at(id).feedback
                                                        : ""});
    }
    columns.push_back({{"assignment", assignment.id},
                       {"out_of", sheet->out_of()},
                       {"is_published", sheet->is_published(db)},
                       {"is_outdated", is_outdated}});
  }
  return book;
}

}  // namespace

Json Marks::gradebook(const Caller& caller) const {
  Json columns = Json::array();
  const TermBook book = read_term(*host_.db().read(), caller, columns);
  Json rows = Json::array();
  for (const TermBook::Row& row : book.rows) {
    Json marks = Json::array();
    for (const TermBook::Cell& cell : row.cells) marks.push_back(or_null(cell.mark));
    rows.push_back({{"id", row.student.id.text()},
                    {"name", row.student.name},
                    {"class", row.student.group},
                    {"marks", std::move(marks)},
                    {"total", or_null(book.total(row))}});
  }
  return {{"columns", std::move(columns)}, {"rows", std::move(rows)}};
}

File Marks::export_gradebook(const Caller& caller, const std::string& file) {
  Json columns;
  const TermBook book = read_term(*host_.db().read(), caller, columns);
  File result{"", "text/csv; charset=utf-8", file};
  if (file == "gradebook.xlsx") {
    result = {book.xlsx(caller.in_chinese), kXlsxType, file};
  } else if (file == "canvas.csv") {
    result.bytes = book.canvas_csv();
  } else if (file == "moodle.csv") {
    result.bytes = book.moodle_csv();
  } else {
    throw_not_found({quote(file)});
  }
  host_.db().write([&](const store::Connection& db) {
    store::log_action(db, caller.account().id, "download", {{"file", file}});
  });
  return result;
}

}  // namespace snakepit::service
