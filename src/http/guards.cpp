#include "http/guards.h"

#include <arpa/inet.h>

#include <algorithm>

#include "core/text.h"

namespace snakepit::http {
namespace {

constexpr std::string_view kCookie = "snakepit_session";

constexpr const char* kContentPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src "
    "'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

bool is_own_origin(const Request& request) {
  const std::string origin = ascii_lower(request.header("origin"));
  return std::ranges::any_of(std::array{"host", "x-forwarded-host"}, [&](const char* name) {
    const std::string host = ascii_lower(request.header(name));
    return !host.empty() && (origin == "http://" + host || origin == "https://" + host);
  });
}

bool may_be_cross_site(const Request& request) {
  // A browser's own word holds even behind a proxy that rewrites Host.
  const std::string_view site = request.header("sec-fetch-site");
  if (!site.empty()) return site != "same-origin";
  if (!request.header("origin").empty()) return !is_own_origin(request);
  // A script sends neither, and has no need of the cookie.
  return request.header("authorization").empty() && !request.cookie(kCookie).empty() &&
         request.path() != "/api/login" && request.path() != "/api/accounts";
}

}  // namespace

std::string_view token_of(const Request& request) {
  constexpr std::string_view kScheme = "bearer ";
  const std::string_view given = request.header("authorization");
  // Another scheme is a proxy's own login.
  return ascii_lower(given).starts_with(kScheme) ? trim(given.substr(kScheme.size()))
                                                 : request.cookie(kCookie);
}

void set_session_cookie(const Request& request, Response& response, std::string_view token,
                        std::int64_t seconds) {
  const bool is_https = request.header("origin").starts_with("https:") ||
                        request.header("x-forwarded-proto") == "https";
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}={}; Path=/; HttpOnly; SameSite=Strict; Max-Age={}{}", kCookie,
                                token, token.empty() ? 0 : seconds, is_https ? "; Secure" : ""));
}

void refuse_cross_site(const Request& request) {
  if ((request.method == "GET" && !request.wants_websocket) || !may_be_cross_site(request)) return;
  throw Refusal(Reason::forbidden,
                {"this request did not come from these pages; a script sends "
                 "`Authorization: Bearer TOKEN`, and a proxy must pass on the Host header",
                 "这个请求不是从本站页面发出的；脚本请发送 `Authorization: Bearer TOKEN`，"
                 "反向代理必须转发 Host 头"});
}

bool is_direct_to_loopback(const Request& request) {
  const bool proxied = std::ranges::any_of(request.headers, [](const auto& header) {
    const std::string& name = header.first;
    return name.find("forwarded") != std::string::npos || name == "via" || name.ends_with("-ip");
  });
  const std::string host = ascii_lower(request.header("host"));
  const std::string name =
      host.substr(0, host.starts_with('[') ? host.find(']') + 1 : host.find(':'));
  in_addr address{};
  const bool is_loopback_v4 =
      inet_pton(AF_INET, name.c_str(), &address) == 1 && ntohl(address.s_addr) >> 24U == 127;
  return !proxied && (is_loopback_v4 || name == "localhost" || name == "[::1]");
}

void add_safety_headers(Response& response) {
  auto& headers = response.headers;
  if (std::ranges::none_of(headers, [](const auto& header) { return header.first == "ETag"; })) {
    headers.emplace_back("Cache-Control", "no-store");
  }
  headers.insert(headers.end(), {{"Content-Security-Policy", kContentPolicy},
                                 {"X-Content-Type-Options", "nosniff"},
                                 {"Referrer-Policy", "same-origin"},
                                 {"Cross-Origin-Resource-Policy", "same-origin"}});
}

}  // namespace snakepit::http
