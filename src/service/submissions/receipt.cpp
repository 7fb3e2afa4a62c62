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
                                const store::Version& version) {
  const std::optional<store::Member> member = store::find_member(db, account);
  if (!member || member->is_teacher) return "not_graded";
  const store::HandedIn work = store::handed_in(db, account, version.rules);
  if (work.version == version.number) return "counts";
  if (std::ranges::count(work.queued, version.number) > 0) return "queued";
  if (!version.compiled && !version.is_queued) return "does_not_compile";
  const bool is_late =
      version.created > store::deadline_of(db, account, version.rules).value_or(INT64_MAX);
  return is_late ? "late" : "replaced";
}

}  // namespace

Json receipt_json(const Connection& db, const std::string& account, const store::Version& version) {
  const std::string_view status = receipt_status(db, account, version);
  return {{"received", version.created},
          {"sha256", sha256(store::source_of(db, account, version.number).bytes)},
          {"deadline", or_null(store::deadline_of(db, account, version.rules))},
          {"counts", status == "queued" ? Json() : Json(status == "counts")},
          {"status", status}};
}

Json protocol_json(const Source& source) {
  return source.protocol.empty() ? Json() : Json(source.protocol);
}

Json report_json(const std::string& stored, bool in_chinese) {
  Json report = parse_json(stored);
  if (in_chinese && report.contains("error_zh")) report["error"] = report["error_zh"];
  report.erase("error_zh");
  for (const char* key : {"warnings", "hints"}) {
    Json texts = Json::array();
    for (const Json& text : report[key]) texts.push_back(text.at(in_chinese ? "zh" : "en"));
    report[key] = std::move(texts);
  }
  return report;
}

}  // namespace snakepit::service
