// The pages, and the files that they load or link to.

#include "api/assets.h"
#include "api/route.h"
#include "core/text.h"
#include "game/examples.h"

namespace snakepit::api {
namespace {

Response asset_response(const Request& request, std::string_view name) {
  const Asset* asset = find_asset(name);
  if (asset == nullptr) throw_not_found({quote(request.path())});
  const std::string& tag = asset->tag;
  Response response{
      304, "", "", {{"ETag", tag}, {"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}}};
  if (request.header("if-none-match") == tag) return response;
  const bool takes_gzip = request.header("accept-encoding").find("gzip") != std::string_view::npos;
  if (takes_gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  response.status = 200;
  response.type = asset->type;
  response.body = takes_gzip ? asset->gzipped : asset->bytes;
  return response;
}

Response health(const Call& /*call*/) {
  return {200, "text/plain", "ok\n"};
}

// The script in it shows whichever page the address names.
Response page(const Call& call) {
  return asset_response(call.request, "index.html");
}

Response asset(const Call& call) {
  return asset_response(call.request, call.arguments[0]);
}

Response api_description(const Call& call) {
  return asset_response(call.request, "openapi.json");
}

Response example(const Call& call) {
  std::optional<std::string> text =
      example_for(call.arguments[0], call.caller.login ? call.caller.login->snake : kExampleIds[0]);
  if (!text) throw_not_found({quote(call.request.path())});
  return {200, "text/plain; charset=utf-8", std::move(*text)};
}

}  // namespace

std::span<const Route> page_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/healthz", Access::anyone, health},
      {"GET", "/", Access::anyone, page},
      {"GET", "/game", Access::anyone, page},
      {"GET", "/upload", Access::anyone, page},
      {"GET", "/rule", Access::anyone, page},
      {"GET", "/ladder", Access::anyone, page},
      {"GET", "/final", Access::anyone, page},
      {"GET", "/final/{final}", Access::anyone, page},
      {"GET", "/marks", Access::anyone, page},
      {"GET", "/login", Access::anyone, page},
      {"GET", "/account", Access::anyone, page},
      {"GET", "/teacher", Access::anyone, page},
      {"GET", "/assets/{file}", Access::anyone, asset},
      {"GET", "/examples/{file}", Access::anyone, example},
      {"GET", "/api/openapi.json", Access::anyone, api_description},
  });
  return kRoutes;
}

}  // namespace snakepit::api
