// Signing up, logging in and passwords.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "http/guards.h"

namespace snakepit::api {
namespace {

bool is_local(const Call& call) {
  return call.site.is_on_loopback && is_direct_to_loopback(call.request);
}

Response with_session(const Call& call, const Json& json, std::string_view token) {
  Response response = json_response(json);
  set_session_cookie(call.request, response, token, service::kSessionSeconds);
  return response;
}

Json session(const Call& call) {
  Json json{{"account", nullptr},
            {"needs_code", !call.site.accounts.is_sign_up_open(is_local(call))}};
  if (const auto& login = call.caller.login)
    json["account"] = {
        {"id", login->id}, {"snake", login->snake.text()}, {"is_teacher", login->is_teacher}};
  return json;
}

Response sign_up(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  const std::string id = body["id"].spelling();
  const std::string password = body["password"].text();
  const std::string code = service::text_in(body, "code").value_or("");
  return json_response({{"id", call.site.accounts.sign_up(id, password, code, is_local(call))}},
                       201);
}

Response log_in(const Call& call) {
  const Json json = call.body();
  const std::string id = JsonField(json)["id"].spelling();
  const std::string token = call.site.accounts.log_in(id, JsonField(json)["password"].text());
  return with_session(call, {{"token", token}}, token);
}

Response log_out(const Call& call) {
  call.site.accounts.log_out(token_of(call.request));
  return with_session(call, Json::object(), "");
}

Response change_password(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  const std::string token =
      call.site.accounts.change_password(call.caller, body["old"].text(), body["new"].text());
  return with_session(call, {{"token", token}}, token);
}

Json reset_password(const Call& call) {
  return {{"code", call.site.accounts.reset_password(call.caller, call.arguments[0])}};
}

}  // namespace

std::span<const Route> account_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/session", Access::anyone, session},
      {"POST", "/api/accounts", Access::anyone, sign_up, Lane::passwords},
      {"POST", "/api/login", Access::anyone, log_in, Lane::passwords},
      {"POST", "/api/logout", Access::anyone, log_out},
      {"POST", "/api/password", Access::account, change_password, Lane::passwords},
      {"POST", "/api/accounts/{id}/reset", Access::teacher, reset_password},
  });
  return kRoutes;
}

}  // namespace snakepit::api
