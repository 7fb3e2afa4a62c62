// Whether one version of a bot is better than another.

#include <nlohmann/json.hpp>

#include "core/short_seed.h"
#include "server/comparison_runs.h"
#include "server/route.h"
#include "store/comparisons.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

Json comparison_json(const Call& call, const store::StoredComparison& comparison) {
  Json json{{"comparison", comparison.id},
            {"state", name_of(comparison.state)},
            {"new", comparison.newer},
            {"old", comparison.older},
            {"games", 0},
            {"max_games", kMostComparedPairs},
            {"widest", Json::array()}};
  json.update(parse_json(comparison.outcome));
  if (json.contains("sentence_zh") && call.request.wants_chinese())
    json["sentence"] = json["sentence_zh"];
  json.erase("sentence_zh");
  return json;
}

store::StoredComparison own_comparison(const Call& call) {
  std::optional<store::StoredComparison> found =
      store::find_comparison(*call.site.db().read(), call.number(0));
  if (!found || !call.may_see_private(found->account))
    throw_not_found(tr("comparison {}", "比较 {}", call.number(0)));
  return std::move(*found);
}

Response start_comparison(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  body.allow_only({"new", "old", "seed", "rules"});
  const std::optional<JsonField> name = body.find("rules");
  const store::StoredComparison wanted{0,
                                       call.account().id,
                                       name ? call.rules(name->text()) : call.rules(),
                                       body["new"].integer(1, INT32_MAX),
                                       body["old"].integer(1, INT32_MAX),
                                       body.find("seed")
                                           ? body["seed"].wide_integer(0, INT64_MAX / 2)
                                           : static_cast<std::int64_t>(short_seed())};
  for (const int version : {wanted.newer, wanted.older}) {
    if (store::can_play(*call.site.db().read(), wanted.account, version,
                        wanted.rules.ruleset->name))
      continue;
    throw_not_found(tr("compiled version {}", "已通过编译的版本 {}", version));
  }
  call.site.comparisons.take(wanted.account);
  const std::int64_t id = call.site.db().write(
      [&](const store::Connection& db) { return store::add_comparison(db, wanted); });
  run_comparison(call.site.facilities, call.site.games, wanted.account);
  return json_response({{"comparison", id}}, 202);
}

Response latest_comparison(const Call& call) {
  const auto latest = store::latest_comparison(*call.site.db().read(), call.account().id);
  return json_response({{"latest", latest ? comparison_json(call, *latest) : Json()}});
}

Response one_comparison(const Call& call) {
  return json_response(comparison_json(call, own_comparison(call)));
}

Response stop_comparison(const Call& call) {
  const std::int64_t id = own_comparison(call).id;
  call.site.db().write([&](const store::Connection& db) {
    store::end_comparison(db, id, store::JobState::stopped);
  });
  return one_comparison(call);
}

}  // namespace

std::span<const Route> comparison_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/comparisons", Access::account, latest_comparison},
      {"POST", "/api/comparisons", Access::account, start_comparison},
      {"GET", "/api/comparisons/{comparison}", Access::account, one_comparison},
      {"POST", "/api/comparisons/{comparison}/stop", Access::account, stop_comparison},
  });
  return kRoutes;
}

}  // namespace snakepit::server
