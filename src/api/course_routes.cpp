// The course's settings, its assignments, its people and its log.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "game/position_json.h"
#include "http/multipart.h"
#include "sheets/sheet_reader.h"

namespace snakepit::api {
namespace {

Json change_course(const Call& call) {
  service::Caller caller = call.caller;
  caller.assignment = call.site.course.change(caller, JsonField(call.body()), call.ruleset());
  return call.site.course.describe(caller, {});
}

Response add_assignment(const Call& call) {
  return json_response(
      {{"assignment", call.site.assignments.save(call.caller, {}, JsonField(call.body()))}}, 201);
}

Json change_assignment(const Call& call) {
  return {{"assignment",
           call.site.assignments.save(call.caller, call.number(0), JsonField(call.body()))}};
}

Json remove_assignment(const Call& call) {
  call.site.assignments.remove(call.caller, call.number(0));
  return {{"assignment", call.number(0)}};
}

Json staff(const Call& call) {
  return call.site.staff.list(call.caller);
}

Response invite(const Call& call) {
  return json_response({{"code", call.site.staff.invite(call.caller, JsonField(call.body()))}},
                       201);
}

Json withdraw_invitation(const Call& call) {
  call.site.staff.withdraw(call.caller, call.number(0));
  return staff(call);
}

Json change_staff(const Call& call) {
  call.site.staff.change(call.caller, call.arguments[0], JsonField(call.body()));
  return staff(call);
}

Json dismiss(const Call& call) {
  call.site.staff.dismiss(call.caller, call.arguments[0]);
  return staff(call);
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
       [](const Call& call) {
         return call.site.course.describe(call.caller, call.request.query("rules"));
       }},
      {"PUT", "/api/course", Access::teacher, change_course},
      {"GET", "/api/actions", Access::teacher,
       [](const Call& call) {
         return call.site.course.action_log(call.caller, call.query_number("before"));
       }},
      {"POST", "/api/assignments", Access::teacher, add_assignment},
      {"PUT", "/api/assignments/{assignment}", Access::teacher, change_assignment},
      {"DELETE", "/api/assignments/{assignment}", Access::teacher, remove_assignment},
      {"GET", "/api/staff", Access::teacher, staff},
      {"PUT", "/api/staff/{id}", Access::teacher, change_staff},
      outliving_term({"DELETE", "/api/staff/{id}", Access::teacher, dismiss}),
      {"POST", "/api/invitations", Access::teacher, invite},
      {"DELETE", "/api/invitations/{invitation}", Access::teacher, withdraw_invitation},
      {"GET", "/api/roster", Access::staff, roster},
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
