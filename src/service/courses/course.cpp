#include "service/courses/course.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "game/ruleset.h"
#include "service/courses/assignments.h"
#include "service/courses/languages.h"
#include "service/courses/succession.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/deadlines.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

using store::Connection;

constexpr int kActionsOnAPage = 100;

// A page may have been opened before a switch.
void expect_ruleset(const RulesetName& name, std::string_view course) {
  if (!name || Rules::named(*name).ruleset->name == course) return;
  throw Refusal(
      Reason::conflict,
      tr("the course has been switched to the ruleset {}, so nothing was changed; reload the page",
         "课程已改用 {} 规则，这次没有做任何修改；请刷新页面", course));
}

}  // namespace

Json Course::describe(const Caller& caller, const RulesetName& ruleset) const {
  const auto db = host_.db().read();
  const Assignment assignment = assignment_of(*db, caller, ruleset);
  const Rules rules = store::rules_of(*db, assignment);
  Json json = rules_json(rules);
  json["max_snakes"] = rules.ruleset->max_snakes;
  json["usual_snakes"] = rules.ruleset->usual_snakes;
  json["has_shield"] = rules.ruleset->answers.has_shield;
  json["takes_urls"] = rules.ruleset->answers.takes_web_bots();
  describe_languages(host_, caller, *rules.ruleset, json);
  json["starter"] = rules.ruleset->starter;
  for (const Ruleset* each : all_rulesets()) {
    json["rulesets"].push_back(each->name);
    if (is_offered(*db, *each)) json["offered"].push_back(each->name);
  }
  const Ruleset* successor = successor_of(rules.ruleset->name);
  json["successor"] = successor ? Json(successor->name) : Json();
  for (const Setting& setting : rules.ruleset->settings) {
    json["ranges"][std::string(setting.name)] = {setting.least, setting.most};
    for (const std::string_view choice : setting.choices)
      json["choices"][std::string(setting.name)].push_back(choice);
  }
  for (const HouseBot& bot : rules.ruleset->house_bots)
    json["house_bots"].push_back(fmt::format("@{}", bot.name));
  json["open_sign_up"] = store::is_sign_up_open(*db);
  json["deadline"] = or_null(assignment.deadline);
  json["ladder"] = store::is_ladder_on(*db);
  json["assignment"] = assignment.id;
  for (const Assignment& each : store::assignments(*db))
    json["assignments"].push_back(assignment_json(each));
  return json;
}

std::int64_t Course::change(const Caller& caller, const JsonField& body,
                            const RulesetName& expected) {
  const std::string& teacher = caller.teacher().id;
  body.allow_only({"rules", "settings", "open_sign_up", "deadline", "ladder", "carry_over",
                   "languages", "bot_hosts"});
  const bool carries_over = flag_in(body, "carry_over");
  if (carries_over) decide_protocols(host_, assignment_of(*host_.db().read(), caller).rules);
  const std::int64_t changed = host_.db().write([&](const Connection& db) {
    Json details = body.json();
    const std::optional<JsonField> name = body.find("rules");
    Assignment assignment = assignment_of(db, caller);

    if (!name) expect_ruleset(expected, assignment.rules);
    if (carries_over) {
      details["bots"] = carry_over(db, assignment, body["rules"].text(), caller.received);
      assignment = stored_assignment(db, assignment.id);
    }
    if (name)
      assignment = store::under_ruleset(db, assignment, Rules::named(name->text()).ruleset->name);
    Rules rules = store::rules_of(db, assignment);
    if (const std::optional<JsonField> settings = body.find("settings")) {
      const Json before = rules_json(rules)["settings"];
      read_settings(*settings, rules);
      details["settings"] = rules_json(rules)["settings"];
      for (const auto& [key, value] : before.items()) {
        if (details["settings"][key] == value) details["settings"].erase(key);
      }
      if (details["settings"].empty()) details.erase("settings");
      store::change_rules(db, assignment, rules, caller.received);
    }
    if (const std::optional<JsonField> open = body.find("open_sign_up")) {
      store::set_sign_up_open(db, open->boolean());
    }
    if (body.json().contains("deadline")) assignment.deadline = deadline_in(body);
    store::save_assignment(db, assignment);
    check_schemes(db);
    if (!assignment.name.empty()) details["name"] = assignment.name;
    if (const std::optional<JsonField> ladder = body.find("ladder"))
      store::set_ladder_on(db, ladder->boolean());
    change_languages(db, body);
    store::log_action(db, teacher, "change_course", details);
    return assignment.id;
  });
  ladder_.wake();
  return changed;
}

Json Course::action_log(const Caller& caller, std::optional<std::int64_t> before) const {
  caller.teacher();
  Json list = Json::array();
  for (const store::Action& action :
       store::actions_before(*host_.db().read(), before.value_or(INT64_MAX), kActionsOnAPage)) {
    list.push_back({{"id", action.id},
                    {"at", action.at},
                    {"teacher", action.teacher},
                    {"action", action.name},
                    {"details", parse_json(action.details)}});
  }
  return {{"actions", std::move(list)}};
}

}  // namespace snakepit::service
