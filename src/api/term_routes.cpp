// Courses by term, and what reaches across them.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "core/text.h"
#include "http/multipart.h"
#include "service/terms/term_export.h"

namespace snakepit::api {
namespace {

Response start_term(const Call& call) {
  return json_response(
      {{"course", call.campus.terms.start(call.site, call.caller, JsonField(call.body()))}}, 201);
}

Json change_term(const Call& call) {
  call.campus.terms.change(call.site, call.caller, JsonField(call.body()));
  return {{"course", call.site.host.course()}};
}

Json copies(const Call& call) {
  return call.campus.copies.list(call.site, call.caller, call.ruleset());
}

// Each file of the form is a template.
Response check_copies(const Call& call) {
  std::vector<Source> templates;
  if (!call.request.body.empty()) {
    for (const auto& [field, part] :
         http::parse_form(call.request.header("content-type"), call.request.body)) {
      if (part.file_name.empty()) continue;
      const std::optional<Language> language = language_of(part.file_name);
      if (language != Language::c && language != Language::cpp) {
        throw InputError(tr("{}: a template must be a C or C++ source file",
                            "{}：模板必须是 C 或 C++ 源文件", quote(part.file_name)));
      }
      templates.push_back({part.file_name, language.value(), std::string(part.bytes)});
    }
  }
  call.campus.copies.start(call.site, call.caller, call.ruleset(), std::move(templates));
  return json_response(copies(call), 202);
}

Json one_pair(const Call& call) {
  return call.campus.copies.evidence(call.site, call.caller, call.ruleset(), call.arguments[0]);
}

}  // namespace

std::span<const Route> term_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      outliving_term({"POST", "/api/terms", Access::teacher, start_term, Lane::archives}),
      outliving_term({"PUT", "/api/term", Access::teacher, change_term}),
      {"GET", "/api/copies", Access::teacher, copies},
      outliving_term(
          {"POST", "/api/copies", Access::teacher, check_copies, Lane::pages, kMaxSourceBytes}),
      {"GET", "/api/copies/{key}", Access::teacher, one_pair},
      {"GET", "/api/term.zip", Access::teacher,
       [](const Call& call) {
         return download(service::export_term(call.site, call.downloader()));
       },
       Lane::archives},
  });
  return kRoutes;
}

}  // namespace snakepit::api
