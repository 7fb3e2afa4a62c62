#include "service/submissions/receipt.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "service/common/fields.h"
#include "store/deadlines.h"
#include "store/roster.h"

namespace snakepit::service {
namespace {

using store::Connection;

std::string_view receipt_status(const Connection& db, const std::string& account,
                                const store::Version& version, const Assignment& assignment,
                                const store::HandedIn& work) {
  if (!version.handed_in) return "tried";
  const std::optional<store::Member> member = store::find_member(db, account);
  if (!member || member->is_staff) return "not_graded";
  if (work.version == version.number) return "counts";
  if (std::ranges::count(work.queued, version.number) > 0) return "queued";
  if (!version.compiled && !version.is_queued) return "does_not_compile";
  if (*version.handed_in > assignment.late.closes(store::deadline_of(db, account, assignment)))
    return "late";
  const bool is_marked =
      std::ranges::count(work.attempts, version.number, &store::HandedIn::Attempt::version) > 0;
  return is_marked || (version.is_queued && work.awaits_compiler) ? "counts_if_better" : "replaced";
}

}  // namespace

Json receipt_json(const Connection& db, const std::string& account, const store::Version& version,
                  const Assignment& assignment) {
  const store::HandedIn work = store::handed_in(db, account, assignment);
  const std::string_view status = receipt_status(db, account, version, assignment, work);
  const Deadline deadline = store::deadline_of(db, account, assignment);
  // Going back to an old version on a late day is late too.
  int days_late = version.handed_in ? LatePolicy::days_late(deadline, *version.handed_in) : 0;
  for (const store::HandedIn::Attempt& attempt : work.attempts) {
    if (attempt.version == version.number) days_late = attempt.days_late;
  }
  const bool is_open = status == "queued" || status == "counts_if_better";
  return {{"received", version.created},
          {"handed_in", or_null(version.handed_in)},
          {"sha256", sha256(store::source_of(db, account, version.number).bytes)},
          {"deadline", or_null(deadline)},
          {"counts", is_open ? Json() : Json(status == "counts")},
          {"status", status},
          {"assignment", assignment.id},
          {"penalty", assignment.late.penalty(days_late)}};
}

Json protocol_json(const Source& source) {
  return source.protocol.empty() ? Json() : Json(source.protocol);
}

Json report_json(const std::string& stored, bool in_chinese) {
  Json report = parse_json(stored);
  if (in_chinese && report.contains("error_zh")) report["error"] = report["error_zh"];
  report.erase("error_zh");
  report.erase("fault");
  report.erase("is_carried");
  for (const char* key : {"warnings", "hints"}) {
    Json texts = Json::array();
    for (const Json& text : report[key]) texts.push_back(text.at(in_chinese ? "zh" : "en"));
    report[key] = std::move(texts);
  }
  return report;
}

}  // namespace snakepit::service
