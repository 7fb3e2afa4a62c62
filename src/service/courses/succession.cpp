#include "service/courses/succession.h"

#include <nlohmann/json.hpp>

#include "store/course.h"
#include "store/term/assignments.h"
#include "store/term/carrying.h"

namespace snakepit::service {
namespace {

std::string carried_report(const Ruleset& from, const Ruleset& to, bool keeps_seven) {
  Json warnings = Json::array();
  warnings.push_back(both_languages(tr(
      "This version was written for the ruleset {}, and was carried over to {}. Shields, length, "
      "the zone's timing, chests, keys and food differ, and a bot must end with status 0 and "
      "cannot write files; see the Rule page.",
      "这个版本是为 {} 规则写的，已随课程转到 {} 规则。护盾、长度、安全区的时间、宝箱、钥匙和食物"
      "都有所不同，而且程序必须以状态 0 退出，也不能写文件；请看规则页。",
      from.name, to.name)));
  if (keeps_seven) {
    warnings.push_back(both_languages(
        {"It is still given seven numbers on a snake's line. Once you change it, it is given six, "
         "so it must no longer read has_key.",
         "它收到的输入里，每条蛇的那一行仍有 7 个数。代码一旦修改，就只有 6 个数了，所以不能再读 "
         "has_key。"}));
  }
  return json_text({{"warnings", std::move(warnings)}, {"is_carried", true}});
}

// Those that the teacher has changed, and that both games have.
Rules with_changed_settings(Rules rules, const Rules& old) {
  const Settings usual = old.ruleset->defaults();
  for (const Setting& setting : old.ruleset->settings) {
    const std::string value = value_text(old.settings, setting);
    if (value != value_text(usual, setting) &&
        std::ranges::count(rules.ruleset->settings, setting.name, &Setting::name) > 0)
      rules.set(setting.name, value);
  }
  return rules;
}

}  // namespace

const Ruleset* successor_of(std::string_view ruleset) {
  const std::span rulesets = all_rulesets();
  const auto found = std::ranges::find(rulesets, ruleset, &Ruleset::replaces);
  return found == rulesets.end() ? nullptr : *found;
}

bool is_offered(const store::Connection& db, const Ruleset& ruleset) {
  return successor_of(ruleset.name) == nullptr || store::has_used(db, ruleset.name);
}

void decide_protocols(Host& host, std::string_view ruleset) {
  if (successor_of(ruleset) == nullptr) return;
  for (const store::Build& version : store::versions_without_protocol(*host.db().read(), ruleset)) {
    try {
      host.build(version.account, version.number);
    } catch (const InputError&) {
      continue;  // it no longer compiles, and so plays in neither game
    }
  }
}

int carry_over(const store::Connection& db, const Assignment& shown, std::string_view to,
               std::int64_t now) {
  const Ruleset& from = *Rules::named(shown.rules).ruleset;
  const Ruleset& successor = *Rules::named(to).ruleset;
  if (successor.replaces != from.name) {
    throw Refusal(
        Reason::conflict,
        tr("bots cannot be carried over from {} to {}, so nothing was changed; reload the page",
           "程序不能从 {} 规则转到 {} 规则，这次没有做任何修改；请刷新页面", from.name,
           successor.name));
  }
  if (store::has_grading_under_way(db)) {
    throw Refusal(Reason::conflict,
                  {"an upload, a tournament or a marking is under way; switch when it has ended",
                   "还有上传、比赛或评分没有结束；请等它结束后再切换"});
  }
  for (const Assignment& each : store::assignments(db)) {
    if (each.rules != from.name ||
        (each.id != shown.id && each.late.closes(store::last_deadline(db, each)) < now))
      continue;
    store::copy_deadlines(db, each, successor.name);
    store::save_assignment(db, store::under_ruleset(db, each, successor.name));
  }
  Assignment switched = stored_assignment(db, shown.id);
  store::change_rules(
      db, switched,
      with_changed_settings(store::rules_of(db, switched), store::rules_of(db, shown)), now);
  return store::copy_bots(db, {from.name, successor.name, carried_report(from, successor, false),
                               carried_report(from, successor, true)});
}

}  // namespace snakepit::service
