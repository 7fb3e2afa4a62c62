// Why a bot loses, and the tuning of its constants.

#include <nlohmann/json.hpp>

#include "api/route.h"

namespace snakepit::api {
namespace {

Response start_study(const Call& call) {
  return json_response({{"study", call.site.studies.start(call.caller, JsonField(call.body()))}},
                       202);
}

Json one_study(const Call& call) {
  return call.site.studies.describe(call.caller, call.number(0));
}

Json stop_study(const Call& call) {
  call.site.studies.stop(call.caller, call.number(0));
  return one_study(call);
}

}  // namespace

std::span<const Route> study_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/bots/{id}/versions/{version}/studies", Access::account,
       [](const Call& call) {
         return call.site.studies.of_version(call.caller, call.arguments[0], call.number(1));
       }},
      {"POST", "/api/studies", Access::account, start_study},
      {"GET", "/api/studies/{study}", Access::account, one_study},
      {"POST", "/api/studies/{study}/stop", Access::account, stop_study},
      {"POST", "/api/studies/{study}/keep", Access::account,
       [](const Call& call) {
         return call.site.studies.keep_rescues(call.caller, call.number(0));
       }},
      {"GET", "/api/studies/{study}/source", Access::account,
       [](const Call& call) {
         return call.site.studies.tuned_source(call.caller, call.number(0));
       }},
  });
  return kRoutes;
}

}  // namespace snakepit::api
