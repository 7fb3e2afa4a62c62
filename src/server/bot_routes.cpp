// The class's bots, and the versions of each.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "server/route.h"
#include "server/upload.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

constexpr std::size_t kMaxFormBytes = kMaxSourceBytes + 16 * kKilobyte;

Json version_json(const store::Version& version) {
  return {{"version", version.number},
          {"compiled", version.compiled},
          {"is_queued", version.is_queued},
          {"file_name", version.file_name},
          {"created", version.created}};
}

store::Version private_version(const Call& call, std::int64_t number) {
  const std::string_view owner = call.arguments[0];
  if (!call.may_see_private(owner)) {
    throw HttpError(403, {"a bot's source is for its owner and teachers only",
                          "源码只有作者本人和老师可以查看"});
  }
  std::optional<store::Version> version =
      store::find_version(*call.site.db().read(), owner, static_cast<int>(number));
  if (!version) throw_not_found(tr("version {} of {}", "{1} 的版本 {0}", number, quote(owner)));
  return std::move(*version);
}

Source source_of(const Call& call, const store::Version& version) {
  return store::source_of(*call.site.db().read(), call.arguments[0], version.number);
}

Response all_bots(const Call& call) {
  const Rules rules = call.rules();
  Json list = Json::array();
  for (const store::ActiveBot& bot :
       store::active_bots(*call.site.db().read(), rules.ruleset->name)) {
    list.push_back({{"id", bot.account},
                    {"name", bot.name},
                    {"active_version", bot.version},
                    {"created", bot.created}});
  }
  return json_response({{"bots", std::move(list)}});
}

Response one_bot(const Call& call) {
  const std::string_view id = call.arguments[0];
  const std::string_view ruleset = call.rules().ruleset->name;
  const auto db = call.site.db().read();
  if (!store::find_account(*db, id)) throw_not_found(tr("account {}", "账号 {}", quote(id)));
  const std::optional<int> active = store::active_version(*db, id, ruleset);
  Json json{{"id", id}, {"active_version", or_null(active)}, {"versions", Json::array()}};
  if (call.may_see_private(id)) {
    const store::HandedIn work = store::handed_in(*db, id, ruleset);
    json["deadline"] = or_null(store::deadline_of(*db, id, ruleset));
    json["frozen_version"] = or_null(work.version);
    json["queued_in_time"] = work.queued;
    json["is_removed"] = !store::find_member(*db, id);
  }
  for (const store::Version& version : store::versions_of(*db, id, ruleset)) {
    json["versions"].push_back(version_json(version));
  }
  return json_response(json);
}

Response one_version(const Call& call) {
  const store::Version version = private_version(call, call.number(1));
  Json json = version_json(version);
  json.update(report_json(version.report, call.request.wants_chinese()));
  json["receipt"] = receipt_json(*call.site.db().read(), std::string(call.arguments[0]), version);
  json["text"] = decode_text(source_of(call, version).bytes);
  return json_response(json);
}

Response source(const Call& call) {
  Source stored = source_of(call, private_version(call, call.number(1)));
  return download(std::move(stored.bytes), "application/octet-stream", stored.name);
}

Response go_back(const Call& call) {
  if (call.arguments[0] != call.account().id) {
    throw HttpError(403,
                    {"only its owner chooses which version plays", "只有作者本人可以选择参赛版本"});
  }
  const Json json = call.body();
  const store::Version version =
      private_version(call, JsonField(json)["version"].integer(1, INT32_MAX));
  if (version.is_queued) {
    throw HttpError(409, tr("version {} is still being compiled; try again in a moment",
                            "版本 {} 还在编译，请稍后再试", version.number));
  }
  if (!version.compiled) {
    throw HttpError(409, tr("version {} did not compile, and cannot play",
                            "版本 {} 没有通过编译，不能参赛", version.number));
  }
  call.site.db().write([&](const store::Connection& db) {
    store::set_active_version(db, call.account().id, version, call.request.received);
  });
  call.site.ladder.wake();
  return one_bot(call);
}

}  // namespace

std::span<const Route> bot_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/bots", Access::account, all_bots},
      {"POST", "/api/bots", Access::account, upload, Lane::in_order, kMaxFormBytes},
      {"GET", "/api/bots/{id}", Access::account, one_bot},
      {"PUT", "/api/bots/{id}/active", Access::account, go_back, Lane::in_order},
      {"GET", "/api/bots/{id}/versions/{version}", Access::account, one_version},
      {"GET", "/api/bots/{id}/versions/{version}/source", Access::account, source},
  });
  return kRoutes;
}

}  // namespace snakepit::server
