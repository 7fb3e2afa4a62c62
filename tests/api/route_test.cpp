#include <nlohmann/json.hpp>
#include <set>

#include "api/assets.h"
#include "api/route.h"
#include "core/text.h"
#include "support/support.h"

namespace snakepit::api {
namespace {

TEST(OpenApi, DescribesEachRouteAndNoOther) {
  std::set<std::string> served;
  for (const Route& route : all_routes()) {
    if (route.path.starts_with("/api/") || route.path.starts_with("/examples") ||
        route.path == "/healthz" || route.path == "/metrics") {
      served.insert(fmt::format("{} {} {}", ascii_lower(route.method), route.path,
                                route.access == Access::anyone));
    }
  }
  std::set<std::string> described;
  const Json description = parse_json(find_asset("openapi.json")->bytes);
  for (const auto& path : description["paths"].items()) {
    for (const auto& method : path.value().items()) {
      described.insert(
          fmt::format("{} {} {}", method.key(), path.key(), method.value().contains("security")));
    }
  }
  EXPECT_EQ(described, served);
}

TEST(Route, DecodesItsArguments) {
  const Route route{"GET", "/api/{a}/x/{b}", Access::anyone, AnswerNow()};
  EXPECT_THAT(arguments_in(route, "/api/%40greedy/x/a%2Fb%E8%9B%87").value(),
              ElementsAre("@greedy", "a/b蛇"));
  EXPECT_THAT(arguments_in(route, "/api/100%/x/a+b").value(), ElementsAre("100%", "a+b"));
  EXPECT_FALSE(arguments_in(route, "/api//x/b"));
}

}  // namespace
}  // namespace snakepit::api
