#include "service/marks/mark_sheet.h"

#include <nlohmann/json.hpp>

#include "service/marks/heading.h"

namespace snakepit::service {
namespace {

MarkSheet sheet_up_to(const store::Connection& db, const store::Marking& marking,
                      std::string_view student, std::int64_t last_adjustment) {
  MarkSheet sheet{
      marking, Heading::read(db, marking.assignment, marking.heading).scheme.out_of(), {}};
  for (const store::Adjustment& each : store::adjustments_of(db, marking.assignment, student)) {
    if (each.id > last_adjustment) break;
    sheet.adjustments[each.account] = each;
    sheet.last_adjustment = each.id;
  }
  return sheet;
}

}  // namespace

std::optional<MarkSheet> MarkSheet::latest(const store::Connection& db, std::int64_t assignment,
                                           std::string_view student) {
  const std::optional<store::Marking> marking = store::latest_finished_marking(db, assignment);
  if (!marking) return std::nullopt;
  return sheet_up_to(db, *marking, student, INT64_MAX);
}

std::optional<MarkSheet> MarkSheet::published(const store::Connection& db, std::int64_t assignment,
                                              std::string_view student) {
  const std::optional<store::Publication> shown = store::publication_of(db, assignment);
  if (!shown) return std::nullopt;
  return sheet_up_to(db, store::find_marking(db, shown->marking).value(), student,
                     shown->last_adjustment);
}

std::optional<double> MarkSheet::mark(const std::string& student, const Json& record) const {
  const auto adjusted = adjustments.find(student);
  if (adjusted != adjustments.end() && adjusted->second.mark()) return adjusted->second.mark();
  return record.is_null() ? std::nullopt : std::optional(record["computed"].get<double>());
}

bool MarkSheet::is_published(const store::Connection& db) const {
  const std::optional<store::Publication> shown = store::publication_of(db, marking.assignment);
  return shown && shown->marking == marking.id && shown->last_adjustment >= last_adjustment;
}

Json parse_record(const std::string& text) {
  return text.empty() ? Json() : parse_json(text);
}

Json mark_json(std::optional<double> mark) {
  return mark ? Json(*mark) : Json();
}

}  // namespace snakepit::service
