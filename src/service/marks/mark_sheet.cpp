#include "service/marks/mark_sheet.h"

#include <nlohmann/json.hpp>

#include "store/deadlines.h"

namespace snakepit::service {
namespace {

MarkSheet sheet_up_to(const store::Connection& db, const store::Marking& marking,
                      std::string_view student, std::int64_t last_adjustment) {
  MarkSheet sheet{marking, Heading::read(db, marking.assignment, marking.heading), {}};
  for (const store::Adjustment& each : store::adjustments_of(db, marking.assignment, student)) {
    if (each.id > last_adjustment) break;
    store::Adjustment& standing = sheet.adjustments[each.account] = each;
    // An override keeps its share when the assignment's points change.
    if (each.hundredths)
      standing.hundredths = (*each.hundredths * sheet.out_of() + each.out_of / 2) / each.out_of;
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

bool MarkSheet::has_other_terms(const store::Connection& db) const {
  return json_text(present_heading(db, stored_assignment(db, marking.assignment),
                                   heading.tournament)) != marking.heading;
}

bool has_other_work(const store::Connection& db, const std::string& student,
                    const Assignment& assignment, const Json& record) {
  return record.is_null() ||
         !std::ranges::equal(store::handed_in(db, student, assignment).attempts, record["attempts"],
                             [](const store::HandedIn::Attempt& now, const Json& then) {
                               return then["version"] == now.version &&
                                      then["days_late"] == now.days_late;
                             });
}

Json parse_record(const std::string& text) {
  return text.empty() ? Json() : parse_json(text);
}

}  // namespace snakepit::service
