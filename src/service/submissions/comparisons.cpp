#include "service/submissions/comparisons.h"

#include <nlohmann/json.hpp>

#include "core/short_seed.h"
#include "service/submissions/comparison_runs.h"
#include "store/comparisons.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

Json comparison_json(const Caller& caller, const store::StoredComparison& comparison) {
  Json json{{"comparison", comparison.id},
            {"state", name_of(comparison.state)},
            {"new", comparison.newer},
            {"old", comparison.older},
            {"games", 0},
            {"max_games", kMostComparedPairs},
            {"widest", Json::array()}};
  json.update(parse_json(comparison.outcome));
  if (json.contains("sentence_zh") && caller.in_chinese) json["sentence"] = json["sentence_zh"];
  json.erase("sentence_zh");
  return json;
}

store::StoredComparison own_comparison(Host& host, const Caller& caller, std::int64_t id) {
  std::optional<store::StoredComparison> found = store::find_comparison(*host.db().read(), id);
  if (!found || !caller.may_see_private(found->account))
    throw_not_found(tr("comparison {}", "比较 {}", id));
  return std::move(*found);
}

}  // namespace

Comparisons::Comparisons(Host& host, GameQueue& games) : host_(host), games_(games) {
  for (const store::StoredComparison& left : store::running_comparisons(*host.db().read()))
    run_comparison(host, games, left.account);
}

std::int64_t Comparisons::start(const Caller& caller, const JsonField& body,
                                const RulesetName& ruleset) {
  body.allow_only({"new", "old", "seed", "rules"});
  const store::StoredComparison wanted{0,
                                       caller.account().id,
                                       host_.rules(caller, ruleset),
                                       body["new"].integer(1, INT32_MAX),
                                       body["old"].integer(1, INT32_MAX),
                                       body.find("seed")
                                           ? body["seed"].wide_integer(0, INT64_MAX / 2)
                                           : static_cast<std::int64_t>(short_seed())};
  for (const int version : {wanted.newer, wanted.older}) {
    if (store::can_play(*host_.db().read(), wanted.account, version, wanted.rules.ruleset->name))
      continue;
    throw_not_found(tr("compiled version {}", "已通过编译的版本 {}", version));
  }
  starts_.take(wanted.account);
  const std::int64_t id = host_.db().write(
      [&](const store::Connection& db) { return store::add_comparison(db, wanted); });
  run_comparison(host_, games_, wanted.account);
  return id;
}

void Comparisons::stop(const Caller& caller, std::int64_t id) {
  own_comparison(host_, caller, id);
  host_.db().write([&](const store::Connection& db) {
    store::end_comparison(db, id, store::JobState::stopped);
  });
}

Json Comparisons::describe(const Caller& caller, std::int64_t id) const {
  return comparison_json(caller, own_comparison(host_, caller, id));
}

Json Comparisons::latest(const Caller& caller) const {
  const auto found = store::latest_comparison(*host_.db().read(), caller.account().id);
  return found ? comparison_json(caller, *found) : Json();
}

}  // namespace snakepit::service
