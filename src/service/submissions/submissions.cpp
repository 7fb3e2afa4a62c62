#include "service/submissions/submissions.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/submissions/progress.h"
#include "service/submissions/receipt.h"
#include "store/course.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/term/veterans.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxLabelBytes = 200;

Json version_json(const store::Version& version) {
  return {{"version", version.number},      {"compiled", version.compiled},
          {"is_queued", version.is_queued}, {"file_name", version.file_name},
          {"created", version.created},     {"label", version.label},
          {"is_tried", !version.handed_in}};
}

}  // namespace

Json Submissions::class_bots(const Caller& caller, const RulesetName& ruleset) const {
  caller.account();  // any will do
  const Rules rules = host_.rules(ruleset);
  Json list = Json::array();
  for (const store::ActiveBot& bot : store::active_bots(*host_.db().read(), rules.ruleset->name)) {
    list.push_back({{"id", bot.account},
                    {"name", bot.name},
                    {"active_version", bot.version},
                    {"created", bot.created}});
  }
  Json veterans = Json::array();
  for (const std::string& name : store::veteran_names(*host_.db().read(), rules.ruleset->name))
    veterans.push_back("@" + name);
  return {{"bots", std::move(list)}, {"veterans", std::move(veterans)}};
}

Json Submissions::describe_bot(const Caller& caller, const std::string& id,
                               const RulesetName& name) const {
  caller.account();
  const auto db = host_.db().read();
  const Assignment assignment = assignment_of(*db, caller, name, id);
  const std::string& ruleset = assignment.rules;
  if (!store::find_account(*db, id)) throw_not_found(tr("account {}", "账号 {}", quote(id)));
  const std::optional<int> active = store::active_version(*db, id, ruleset);
  Json json{{"id", id}, {"active_version", or_null(active)}, {"versions", Json::array()}};
  const bool is_private = caller.may_see_private(id);
  if (is_private) {
    const store::HandedIn work = store::handed_in(*db, id, assignment);
    json["deadline"] = or_null(store::deadline_of(*db, id, assignment));
    json["frozen_version"] = or_null(work.version);
    json["queued_in_time"] = work.queued;
    json["last_version"] = or_null(store::last_version(*db, id, ruleset));
    json["is_removed"] = !store::find_member(*db, id);
  }
  for (store::Version& version : store::versions_of(*db, id, ruleset)) {
    if (!is_private && !version.handed_in) continue;
    if (!is_private) version.label.clear();
    json["versions"].push_back(version_json(version));
  }
  return json;
}

Json Submissions::describe_version(const Caller& caller, const std::string& id, int number) const {
  const store::Version version = private_version(*host_.db().read(), caller, id, number);
  const auto db = host_.db().read();
  Json json = version_json(version);
  json.update(report_json(version.report, caller.in_chinese));
  json["receipt"] = receipt_json(*db, id, version, assignment_of(*db, caller, version.rules, id));
  const Source source = store::source_of(*db, id, number);
  json["language"] = toolchain_of(source.language).name;
  json["protocol"] = protocol_json(source);
  json["text"] = source.listing();
  return json;
}

Json Submissions::progress(const Caller& caller, const std::string& id) const {
  if (id != caller.account().id) caller.require_care_of(id);
  const auto db = host_.db().read();
  const Assignment assignment = assignment_of(*db, caller, {}, id);
  Json json = progress_json(*db, id, assignment);
  if (store::is_closed(*db)) json["is_pending"] = false;
  if (json["is_pending"] == true) test_progress(host_, games_, id, assignment);
  return json;
}

File Submissions::source(const Caller& caller, const std::string& id, int number) const {
  Source stored = store::source_of(*host_.db().read(), id,
                                   private_version(*host_.db().read(), caller, id, number).number);
  return {std::move(stored.bytes), "application/octet-stream", stored.name};
}

void Submissions::go_back(const Caller& caller, const std::string& id, int number) {
  if (id != caller.account().id) {
    throw Refusal(Reason::forbidden,
                  {"only its owner chooses which version plays", "只有作者本人可以选择参赛版本"});
  }
  const store::Version version = private_version(*host_.db().read(), caller, id, number);
  if (version.is_queued) {
    throw Refusal(Reason::conflict, tr("version {} is still being compiled; try again in a moment",
                                       "版本 {} 还在编译，请稍后再试", version.number));
  }
  if (!version.compiled) {
    throw Refusal(Reason::conflict, tr("version {} did not compile, and cannot play",
                                       "版本 {} 没有通过编译，不能参赛", version.number));
  }
  host_.db().write([&](const store::Connection& db) {
    store::set_active_version(db, caller.account().id, version, caller.received);
    store::set_last_version(db, id, number);
  });
  ladder_.wake();
}

void Submissions::set_label(const Caller& caller, const std::string& id, int number,
                            const JsonField& body) {
  if (id != caller.account().id) {
    throw Refusal(Reason::forbidden,
                  {"only its owner labels a version", "只有作者本人可以给版本写备注"});
  }
  body.allow_only({"label"});
  body["label"].text();  // a body without it must not clear the label
  const std::string label = label_in(body, "label", kMaxLabelBytes);
  private_version(*host_.db().read(), caller, id, number);
  host_.db().write([&](const store::Connection& db) { store::set_label(db, id, number, label); });
}

}  // namespace snakepit::service
