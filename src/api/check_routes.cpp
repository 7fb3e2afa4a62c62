// The mistakes that were found in a version.

#include <nlohmann/json.hpp>

#include "api/route.h"

namespace snakepit::api {

std::span<const Route> check_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/bots/{id}/versions/{version}/check", Access::account,
       [](const Call& call) {
         return call.site.checks.describe(call.caller, call.arguments[0], call.number(1));
       }},
  });
  return kRoutes;
}

}  // namespace snakepit::api
