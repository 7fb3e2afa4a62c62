// The course's settings, its roster and its log.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "game/position_json.h"
#include "http/multipart.h"
#include "sheets/sheet_reader.h"

namespace snakepit::api {
namespace {

Json change_course(const Call& call) {
  call.site.course.change(call.caller, JsonField(call.body()), call.ruleset());
  return call.site.course.describe({});
}

Json roster(const Call& call) {
  return call.site.students.list(call.caller, call.ruleset());
}

Json preview_roster(const Call& call) {
  const http::Form form = http::parse_form(call.request.header("content-type"), call.request.body);
  return call.site.students.preview(call.caller, file_in(form).file_name, file_in(form).bytes);
}

Json add_students(const Call& call) {
  call.site.students.add(call.caller, JsonField(call.body())["students"]);
  return roster(call);
}

Json remove_student(const Call& call) {
  call.site.students.remove(call.caller, call.arguments[0]);
  return roster(call);
}

Json correct_id(const Call& call) {
  const Json json = call.body();
  JsonField(json).allow_only({"id"});
  call.site.students.correct_id(call.caller, call.arguments[0], read_id(JsonField(json)["id"]));
  return roster(call);
}

Json extend(const Call& call) {
  const Json json = call.body();
  JsonField(json).allow_only({"deadline"});
  call.site.students.extend(call.caller, call.arguments[0], service::deadline_in(JsonField(json)),
                            call.ruleset());
  return roster(call);
}

}  // namespace

std::span<const Route> course_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/course", Access::anyone,
       [](const Call& call) { return call.site.course.describe(call.ruleset()); }},
      {"PUT", "/api/course", Access::teacher, change_course},
      {"GET", "/api/actions", Access::teacher,
       [](const Call& call) {
         return call.site.course.action_log(call.caller, call.query_number("before"));
       }},
      {"GET", "/api/roster", Access::teacher, roster},
      {"POST", "/api/roster", Access::teacher, add_students, Lane::pages, 8 * kMegabyte},
      {"POST", "/api/roster/check", Access::teacher, preview_roster, Lane::pages,
       kMaxSheetFileBytes},
      {"DELETE", "/api/roster/{id}", Access::teacher, remove_student},
      {"PUT", "/api/roster/{id}", Access::teacher, correct_id, Lane::in_order},
      {"PUT", "/api/roster/{id}/extension", Access::teacher, extend},
  });
  return kRoutes;
}

}  // namespace snakepit::api
