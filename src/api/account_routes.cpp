// Signing up, logging in and passwords.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "core/text.h"
#include "http/guards.h"

namespace snakepit::api {
namespace {

bool is_local(const Call& call) {
  return !call.campus.workshop && call.campus.is_on_loopback && is_direct_to_loopback(call.request);
}

Response with_session(const Call& call, const Json& json, std::string_view token) {
  Response response = json_response(json);
  set_session_cookie(call.request, response, token, service::kSessionSeconds);
  return response;
}

Json session(const Call& call) {
  Json json{{"account", nullptr},
            {"needs_code", !call.site.accounts.is_sign_up_open(is_local(call))},
            {"has_school_login", call.campus.logins.open_id() != nullptr},
            {"course", call.site.host.course()},
            {"courses", call.campus.terms.list(call.caller)}};
  if (const auto& workshop = call.campus.workshop)
    json["local_bots"] =
        call.caller.login ? workshop->describe(call.caller.in_chinese) : Json::array();
  if (const auto& login = call.caller.login)
    json["account"] = {{"id", login->id},
                       {"snake", login->snake.text()},
                       {"is_teacher", login->is_teacher()},
                       {"classes", login->sections ? Json(*login->sections) : Json()},
                       {"has_password", !login->password_hash.empty()}};
  return json;
}

Response sign_up(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  const std::string id = service::account_id(body["id"].spelling());
  const std::string password = body["password"].text();
  const std::string code = service::text_in(body, "code").value_or("");
  const int course =
      call.campus.logins.sign_up(call.site, id, password, trim(code), is_local(call));
  return json_response({{"id", id}, {"course", course}}, 201);
}

Response log_in(const Call& call) {
  const Json json = call.body();
  const std::string id = service::account_id(JsonField(json)["id"].spelling());
  const std::string token =
      call.campus.logins.log_in(call.site, id, JsonField(json)["password"].text());
  return with_session(call, {{"token", token}}, token);
}

// Without it, any page or other user of this machine could read the bots and call any address.
Response enter_workshop(const Call& call) {
  const std::string token = call.request.query("token").value_or("");
  if (!call.campus.workshop || !call.site.accounts.account_of(token)) {
    throw Refusal(Reason::forbidden, {"open the link that `snakepit dev` has printed",
                                      "请打开 `snakepit dev` 显示的链接"});
  }
  Response response{303, "text/plain", "", {{"Location", "/game"}}};
  set_session_cookie(call.request, response, token, service::kSessionSeconds);
  return response;
}

Response log_out(const Call& call) {
  call.campus.logins.log_out(call.caller.token);
  return with_session(call, Json::object(), "");
}

Response change_password(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  const std::string token = call.campus.logins.change_password(
      call.site, call.caller, body["old"].text(), body["new"].text());
  return with_session(call, {{"token", token}}, token);
}

Json reset_password(const Call& call) {
  return {{"code", call.site.accounts.reset_password(call.caller, call.arguments[0])}};
}

}  // namespace

std::span<const Route> account_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/session", Access::anyone, session},
      {"GET", "/api/dev", Access::anyone, enter_workshop},
      outliving_term({"POST", "/api/accounts", Access::anyone, sign_up, Lane::passwords}),
      outliving_term({"POST", "/api/login", Access::anyone, log_in, Lane::passwords}),
      outliving_term({"POST", "/api/logout", Access::anyone, log_out}),
      outliving_term({"POST", "/api/password", Access::account, change_password, Lane::passwords}),
      outliving_term({"POST", "/api/accounts/{id}/reset", Access::staff, reset_password}),
  });
  return kRoutes;
}

}  // namespace snakepit::api
