// Students' bots: their versions, kept positions and comparisons.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "http/multipart.h"

namespace snakepit::api {
namespace {

constexpr std::size_t kMaxFormBytes = kMaxSourceBytes + 16 * kKilobyte;

// A slip must not hand in what was only to be tried, or the other way round.
bool form_flag(const http::Form& form, const char* name) {
  const std::string_view value = form.contains(name) ? form.at(name).bytes : "false";
  if (value != "true" && value != "false")
    throw InputError(tr("{} must be true or false", "{} 只能是 true 或 false", name));
  return value == "true";
}

void upload(const Call& call, const Reply& reply) {
  const http::Form form = http::parse_form(call.request.header("content-type"), call.request.body);
  const service::RulesetName ruleset =
      form.contains("rules") ? std::string(form.at("rules").bytes) : call.ruleset();
  call.site.submissions.upload(
      call.caller, file_in(form).file_name, file_in(form).bytes, ruleset,
      form.contains("protocol") ? form.at("protocol").bytes : "",
      [reply](const auto& outcome) {
        reply([&] {
          constexpr std::array kStatuses{201, 422, 507, 500};  // by verdict
          const auto [verdict, report] = outcome();
          return json_response(report, kStatuses[static_cast<std::size_t>(verdict)]);
        });
      },
      {.only_tries = form_flag(form, "try"), .reuses = form_flag(form, "reuse")});
}

Json one_bot(const Call& call) {
  return call.site.submissions.describe_bot(call.caller, call.arguments[0], call.ruleset());
}

Json go_back(const Call& call) {
  call.site.submissions.go_back(call.caller, call.arguments[0],
                                JsonField(call.body())["version"].integer(1, INT32_MAX));
  return one_bot(call);
}

Json set_label(const Call& call) {
  call.site.submissions.set_label(call.caller, call.arguments[0], call.number(1),
                                  JsonField(call.body()));
  return call.site.submissions.describe_version(call.caller, call.arguments[0], call.number(1));
}

Response keep_position(const Call& call) {
  return json_response({{"id", call.site.positions.keep(call.caller, JsonField(call.body()))}},
                       201);
}

Json change_position(const Call& call) {
  call.site.positions.change(call.caller, call.number(0), JsonField(call.body()));
  return {{"id", call.number(0)}};
}

Json drop_position(const Call& call) {
  call.site.positions.drop(call.caller, call.number(0));
  return {{"id", call.number(0)}};
}

Response start_comparison(const Call& call) {
  const Json body = call.body();
  return json_response({{"comparison", call.site.comparisons.start(call.caller, JsonField(body),
                                                                   call.ruleset(body))}},
                       202);
}

Json one_comparison(const Call& call) {
  return call.site.comparisons.describe(call.caller, call.number(0));
}

Json stop_comparison(const Call& call) {
  call.site.comparisons.stop(call.caller, call.number(0));
  return one_comparison(call);
}

}  // namespace

std::span<const Route> submission_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/bots", Access::account,
       [](const Call& call) {
         return call.site.submissions.class_bots(call.caller, call.ruleset());
       }},
      {"POST", "/api/bots", Access::account, upload, Lane::in_order, kMaxFormBytes},
      {"GET", "/api/bots/{id}", Access::account, one_bot},
      {"GET", "/api/bots/{id}/progress", Access::account,
       [](const Call& call) {
         return call.site.submissions.progress(call.caller, call.arguments[0]);
       }},
      {"PUT", "/api/bots/{id}/active", Access::account, go_back, Lane::in_order},
      {"GET", "/api/bots/{id}/versions/{version}", Access::account,
       [](const Call& call) {
         return call.site.submissions.describe_version(call.caller, call.arguments[0],
                                                       call.number(1));
       }},
      {"PUT", "/api/bots/{id}/versions/{version}", Access::account, set_label},
      {"GET", "/api/bots/{id}/versions/{version}/source", Access::account,
       [](const Call& call) {
         return download(
             call.site.submissions.source(call.caller, call.arguments[0], call.number(1)));
       }},
      {"GET", "/api/positions", Access::account,
       [](const Call& call) {
         return call.site.positions.list(call.caller, call.ruleset(), call.query_number("version"));
       }},
      {"POST", "/api/positions", Access::account, keep_position},
      {"POST", "/api/positions/again", Access::account,
       [](const Call& call) {
         call.site.positions.ask_again(call.caller, JsonField(call.body()));
         return Json::object();
       }},
      {"PUT", "/api/positions/{position}", Access::account, change_position},
      {"DELETE", "/api/positions/{position}", Access::account, drop_position},
      {"GET", "/api/comparisons", Access::account,
       [](const Call& call) {
         return Json{{"latest", call.site.comparisons.latest(call.caller)}};
       }},
      {"POST", "/api/comparisons", Access::account, start_comparison},
      {"GET", "/api/comparisons/{comparison}", Access::account, one_comparison},
      {"POST", "/api/comparisons/{comparison}/stop", Access::account, stop_comparison},
  });
  return kRoutes;
}

}  // namespace snakepit::api
