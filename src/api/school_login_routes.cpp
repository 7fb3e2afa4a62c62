// To the school's OpenID Connect provider, and back. A browser follows these, so a failure leads
// to the login page, which has the words for it.

#include "api/route.h"
#include "core/log.h"
#include "http/guards.h"
#include "service/common/secrets.h"

namespace snakepit::api {
namespace {

// It holds "SECRET.COURSE". It is Lax, since the way back starts on another site.
constexpr std::string_view kVisitCookie = "snakepit_visit";
constexpr int kVisitSeconds = 1800;

service::OpenId& provider_of(const Call& call) {
  service::OpenId* provider = call.campus.logins.open_id();
  if (provider == nullptr) throw_not_found({"school login on this server", "这台服务器的学校登录"});
  return *provider;
}

Response redirect(const std::string& address, std::string_view visit = "") {
  return {303,
          "",
          "",
          {{"Location", address},
           {"Set-Cookie", fmt::format("{}={}; Path=/api/oidc; HttpOnly; SameSite=Lax; Max-Age={}",
                                      kVisitCookie, visit, visit.empty() ? 0 : kVisitSeconds)}}};
}

Response provider_failed(const std::exception& error) {
  log_failure("the school's login", error);
  return redirect("/login#school=failed");
}

Response leave_for_provider(const Call& call) {
  service::OpenId& provider = provider_of(call);
  const std::string secret = service::new_token();
  try {
    return redirect(provider.login_address(secret),
                    fmt::format("{}.{}", secret, call.site.host.course()));
  } catch (const std::exception& error) {
    return provider_failed(error);
  }
}

Response come_back(const Call& call) {
  service::OpenId& provider = provider_of(call);
  const std::string visit(call.request.cookie(kVisitCookie));
  const std::string secret = visit.substr(0, visit.find('.'));
  if (!service::OpenId::is_own_state(secret, call.request.query("state").value_or("")))
    return redirect("/login#school=expired");
  const std::optional<std::string> code = call.request.query("code");
  if (!code) return redirect("/login#school=refused");
  try {
    Site& site = call.campus.terms.find(std::stoi(visit.substr(secret.size() + 1)), "");
    const std::string token =
        call.campus.logins.log_in_vouched(site, provider.redeem(secret, *code));
    if (token.empty()) return redirect("/login#school=unknown");
    Response response = redirect(site.accounts.account_of(token)
                                     ? fmt::format("/upload?course={}", site.host.course())
                                     : "/upload");
    set_session_cookie(call.request, response, token, service::kSessionSeconds);
    return response;
  } catch (const std::exception& error) {
    return provider_failed(error);
  }
}

}  // namespace

std::span<const Route> school_login_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/oidc/login", Access::anyone, leave_for_provider, Lane::provider},
      {"GET", "/api/oidc/callback", Access::anyone, come_back, Lane::provider},
  });
  return kRoutes;
}

}  // namespace snakepit::api
