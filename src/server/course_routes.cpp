// What the teacher sets for the whole course, and the log of what teachers have done.

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "game/ruleset.h"
#include "server/route.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/deadlines.h"

namespace snakepit::server {
namespace {

using store::Connection;

constexpr int kActionsOnAPage = 100;

Response course(const Call& call) {
  const Rules rules = call.rules();
  Json json = rules_json(rules);
  json["max_snakes"] = rules.ruleset->max_snakes;
  json["starter"] = rules.ruleset->starter;
  for (const Ruleset* ruleset : all_rulesets()) json["rulesets"].push_back(ruleset->name);
  for (const Setting& setting : rules.ruleset->settings) {
    json["ranges"][std::string(setting.name)] = {setting.least, setting.most};
  }
  for (const HouseBot& bot : rules.ruleset->house_bots)
    json["house_bots"].push_back(fmt::format("@{}", bot.name));
  const auto db = call.site.db().read();
  json["open_sign_up"] = store::is_sign_up_open(*db);
  json["deadline"] = or_null(store::course_deadline(*db, rules.ruleset->name));
  json["ladder"] = store::is_ladder_on(*db);
  return json_response(json);
}

Response change_course(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  body.allow_only({"rules", "settings", "open_sign_up", "deadline", "ladder"});
  call.site.db().write([&](const Connection& db) {
    Json details = json;
    const std::optional<JsonField> name = body.find("rules");
    if (name)
      store::set_course_rules(db, store::rules_in_force(db, *Rules::named(name->text()).ruleset));
    Rules rules = store::course_rules(db);
    const std::string_view ruleset = rules.ruleset->name;
    if (!name) call.expect_ruleset(ruleset);
    if (const std::optional<JsonField> settings = body.find("settings")) {
      const Json before = rules_json(rules)["settings"];
      read_settings(*settings, rules);
      details["settings"] = rules_json(rules)["settings"];
      for (const auto& [key, value] : before.items()) {
        if (details["settings"][key] == value) details["settings"].erase(key);
      }
      if (details["settings"].empty()) details.erase("settings");
      store::set_course_rules(db, rules);
    }
    if (const std::optional<JsonField> open = body.find("open_sign_up")) {
      store::set_sign_up_open(db, open->boolean());
    }
    if (json.contains("deadline")) store::set_course_deadline(db, ruleset, deadline_in(body));
    if (const std::optional<JsonField> ladder = body.find("ladder"))
      store::set_ladder_on(db, ladder->boolean());
    store::log_action(db, call.account().id, "change_course", details);
  });
  call.site.ladder.wake();
  return course(call);
}

Response action_log(const Call& call) {
  Json list = Json::array();
  const std::int64_t before = call.query_number("before").value_or(INT64_MAX);
  for (const store::Action& action :
       store::actions_before(*call.site.db().read(), before, kActionsOnAPage)) {
    list.push_back({{"id", action.id},
                    {"at", action.at},
                    {"teacher", action.teacher},
                    {"action", action.name},
                    {"details", parse_json(action.details)}});
  }
  return json_response({{"actions", std::move(list)}});
}

}  // namespace

std::span<const Route> course_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/course", Access::anyone, course},
      {"PUT", "/api/course", Access::teacher, change_course},
      {"GET", "/api/actions", Access::teacher, action_log},
  });
  return kRoutes;
}

}  // namespace snakepit::server
