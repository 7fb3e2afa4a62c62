// The course's rules and its roster.

#include <nlohmann/json.hpp>

#include "arena/position_json.h"
#include "bots/house_bots.h"
#include "core/text.h"
#include "server/route.h"
#include "server/secrets.h"
#include "store/course.h"

namespace snakepit::server {
namespace {

using store::Connection;

constexpr std::size_t kMaxRosterSize = 10'000;
constexpr std::size_t kMaxStudentNameBytes = 200;

Response course(const Call& call) {
  const Rules rules = call.rules();
  Json json = rules_json(rules);
  json["max_snakes"] = rules.ruleset->max_snakes;
  for (const Setting& setting : rules.ruleset->settings) {
    json["ranges"][std::string(setting.name)] = {setting.least, setting.most};
  }
  for (const HouseBot& bot : house_bots())
    json["house_bots"].push_back(fmt::format("@{}", bot.name));
  json["open_sign_up"] = store::is_sign_up_open(*call.site.db().read());
  return json_response(json);
}

Response change_course(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  body.allow_only({"settings", "open_sign_up"});
  call.site.db().write([&](const Connection& db) {
    if (const std::optional<JsonField> settings = body.find("settings")) {
      Rules rules = store::course_rules(db);
      read_settings(*settings, rules);
      store::set_course_rules(db, rules);
    }
    if (const std::optional<JsonField> open = body.find("open_sign_up")) {
      store::set_sign_up_open(db, open->boolean());
    }
  });
  return course(call);
}

Response roster(const Call& call) {
  Json list = Json::array();
  for (const store::Member& member : store::members(*call.site.db().read())) {
    list.push_back({{"id", member.id},
                    {"name", member.name},
                    {"code", member.code.empty() ? Json() : Json(member.code)},
                    {"has_account", member.has_account},
                    {"is_teacher", member.is_teacher}});
  }
  return json_response({{"members", std::move(list)}});
}

Response add_to_roster(const Call& call) {
  const Json json = call.body();
  call.site.db().write([&](const Connection& db) {
    for (const JsonField& student : JsonField(json)["students"].items(1, kMaxRosterSize)) {
      student.allow_only({"id", "name"});
      const std::string id = read_id(student["id"]).text();
      const std::optional<JsonField> name = student.find("name");
      store::put_on_roster(db, id, name ? label_in(*name, kMaxStudentNameBytes) : "");
      if (!store::find_account(db, id) && store::code_for(db, id).empty()) {
        store::set_code(db, id, new_code());
      }
    }
    if (std::cmp_greater(store::roster_size(db), kMaxRosterSize)) {
      throw InputError(fmt::format("a roster holds up to {} students", kMaxRosterSize));
    }
  });
  return roster(call);
}

Response take_off_roster(const Call& call) {
  const std::string_view id = call.arguments[0];
  if (!call.site.db().write([&](const Connection& db) { return store::take_off_roster(db, id); })) {
    throw_not_found(both("{} on the roster", "名单中的 {}", quote(id)));
  }
  return roster(call);
}

}  // namespace

std::span<const Route> course_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/course", Access::anyone, course},
      {"PUT", "/api/course", Access::teacher, change_course},
      {"GET", "/api/roster", Access::teacher, roster},
      {"POST", "/api/roster", Access::teacher, add_to_roster, Lane::pages, kMegabyte},
      {"DELETE", "/api/roster/{id}", Access::teacher, take_off_roster},
  });
  return kRoutes;
}

}  // namespace snakepit::server
