// Marks, the gradebook and the overview.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "service/marks/overview.h"

namespace snakepit::api {
namespace {

Json marks(const Call& call) {
  return call.site.marks.list(call.caller, call.number(0));
}

Response start_marking(const Call& call) {
  call.site.marks.start(call.caller, call.number(0), JsonField(call.body()));
  return json_response({{"assignment", call.number(0)}}, 202);
}

Json stop_marking(const Call& call) {
  call.site.marks.stop(call.caller, call.number(0));
  return marks(call);
}

Json publish_marks(const Call& call) {
  call.site.marks.publish(call.caller, call.number(0), JsonField(call.body()));
  return marks(call);
}

Json one_mark(const Call& call) {
  return call.site.marks.explain(call.caller, call.number(0), call.arguments[1]);
}

Json adjust_mark(const Call& call) {
  call.site.marks.adjust(call.caller, call.number(0), call.arguments[1], JsonField(call.body()));
  return one_mark(call);
}

}  // namespace

std::span<const Route> mark_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/assignments/{assignment}/marks", Access::staff, marks},
      {"POST", "/api/assignments/{assignment}/marks", Access::teacher, start_marking,
       Lane::in_order},
      {"PUT", "/api/assignments/{assignment}/marks", Access::teacher, publish_marks},
      {"POST", "/api/assignments/{assignment}/stop", Access::teacher, stop_marking},
      {"GET", "/api/assignments/{assignment}/marks/{id}", Access::account, one_mark},
      {"PUT", "/api/assignments/{assignment}/marks/{id}", Access::staff, adjust_mark},
      {"GET", "/api/marks", Access::account,
       [](const Call& call) { return call.site.marks.own_marks(call.caller); }},
      {"GET", "/api/gradebook", Access::staff,
       [](const Call& call) { return call.site.marks.gradebook(call.caller); }},
      {"GET", "/api/gradebook/{file}", Access::staff,
       [](const Call& call) {
         return download(call.site.marks.export_gradebook(call.downloader(), call.arguments[0]));
       }},
      {"GET", "/api/overview", Access::staff,
       [](const Call& call) { return service::overview(call.site.host, call.caller); }},
  });
  return kRoutes;
}

}  // namespace snakepit::api
