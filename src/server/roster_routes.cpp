// The roster: who may sign up, until when each may hand in, and what they have handed in.

#include <nlohmann/json.hpp>
#include <numeric>

#include "arena/position_json.h"
#include "core/text.h"
#include "league/roster.h"
#include "league/sheet_reader.h"
#include "server/multipart.h"
#include "server/route.h"
#include "server/secrets.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/deadlines.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

using store::Connection;

// Of the version that counts.
Json work_json(const Connection& db, const std::string& id, const LadderTable& ladder) {
  const std::string_view ruleset = ladder.rules.ruleset->name;
  const std::optional<int> frozen = store::frozen_version(db, id, ruleset);
  Json json{{"uploads", store::versions_of(db, id, ruleset).size()},
            {"version", or_null(frozen)},
            {"active_version", or_null(store::active_version(db, id, ruleset))},
            {"warnings", 0},
            {"ladder_games", 0},
            {"faulty_games", 0}};
  if (!frozen) return json;
  json["warnings"] = parse_json(store::find_version(db, id, *frozen)->report)["warnings"].size();
  if (const league::Standing* standing = ladder.standing_of(ladder_key({{}, "", id, *frozen}))) {
    json["ladder_games"] = standing->games;
    json["faulty_games"] =
        std::accumulate(standing->faulty_games.begin(), standing->faulty_games.end(), 0);
  }
  return json;
}

Response roster(const Call& call) {
  const auto db = call.site.db().read();
  const std::shared_ptr<const LadderTable> ladder = call.site.ladder.table(call.rules());
  Json list = Json::array();
  for (const store::Member& member : store::members(*db)) {
    list.push_back({{"id", member.id},
                    {"name", member.name},
                    {"class", member.group},
                    {"code", member.code.empty() ? Json() : Json(member.code)},
                    {"has_account", member.has_account},
                    {"is_teacher", member.is_teacher},
                    {"extension", or_null(store::extension_of(*db, member.id))},
                    {"work", work_json(*db, member.id, *ladder)}});
  }
  return json_response({{"members", std::move(list)}});
}

// Changes nothing.
Response preview_roster(const Call& call) {
  const Form form = parse_form(call.request.header("content-type"), call.request.body);
  const FormPart& file = file_in(form);
  const league::Roster read =
      at_place(quote(file.file_name), [&] { return league::read_roster(file.bytes); });
  std::map<std::string, store::Member> known;
  for (const store::Member& member : store::members(*call.site.db().read()))
    known[member.id] = member;
  Json json = league::roster_json(read, call.request.wants_chinese());
  for (std::size_t index = 0; index < read.students.size(); ++index) {
    const league::Student& student = read.students[index];
    const auto old = known.find(student.id.text());
    const auto differs = [](const std::string& text, const std::string& before) {
      return !text.empty() && text != before;
    };
    json["students"][index]["change"] =
        old == known.end() ? "new"
        : differs(student.name, old->second.name) || differs(student.group, old->second.group)
            ? "changed"
            : "same";
  }
  return json_response(json);
}

Response add_to_roster(const Call& call) {
  const Json json = call.body();
  call.site.db().write([&](const Connection& db) {
    const std::vector<JsonField> students =
        JsonField(json)["students"].items(1, league::kMaxRosterSize);
    for (const JsonField& student : students) {
      student.allow_only({"id", "name", "class"});
      const std::string id = read_id(student["id"]).text();
      const auto label = [&](const char* key) {
        return student.find(key) ? label_in(student[key], league::kMaxStudentNameBytes) : "";
      };
      store::put_on_roster(db, id, label("name"), label("class"));
      if (!store::find_account(db, id) && store::code_for(db, id).empty()) {
        store::set_code(db, id, new_code());
      }
    }
    if (std::cmp_greater(store::roster_size(db), league::kMaxRosterSize)) {
      throw InputError(fmt::format("a roster holds up to {} students", league::kMaxRosterSize));
    }
    store::log_action(db, call.account().id, "add_students", {{"students", students.size()}});
  });
  return roster(call);
}

[[noreturn]] void throw_not_on_roster(std::string_view id) {
  throw_not_found(both("{} on the roster", "名单中的 {}", quote(id)));
}

Response take_off_roster(const Call& call) {
  const std::string_view id = call.arguments[0];
  call.site.db().write([&](const Connection& db) {
    if (!store::take_off_roster(db, id)) throw_not_on_roster(id);
    store::log_action(db, call.account().id, "remove_student", {{"id", id}});
  });
  return roster(call);
}

Response extend(const Call& call) {
  const std::string_view id = call.arguments[0];
  const Json json = call.body();
  JsonField(json).allow_only({"deadline"});
  const store::Deadline deadline = deadline_in(JsonField(json));
  call.site.db().write([&](const Connection& db) {
    if (std::ranges::count(store::members(db), id, &store::Member::id) == 0)
      throw_not_on_roster(id);
    if (deadline && *deadline <= store::course_deadline(db).value_or(INT64_MAX)) {
      throw HttpError(409, {"an extension must end after the course's deadline; set that first",
                            "延期必须晚于课程的截止时间；请先设置课程的截止时间"});
    }
    store::set_extension(db, id, deadline);
    store::log_action(db, call.account().id, "extend",
                      {{"id", id}, {"deadline", or_null(deadline)}});
  });
  return roster(call);
}

}  // namespace

std::span<const Route> roster_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/roster", Access::teacher, roster},
      {"POST", "/api/roster", Access::teacher, add_to_roster, Lane::pages, 8 * kMegabyte},
      {"POST", "/api/roster/check", Access::teacher, preview_roster, Lane::pages,
       league::kMaxSheetFileBytes},
      {"DELETE", "/api/roster/{id}", Access::teacher, take_off_roster},
      {"PUT", "/api/roster/{id}/extension", Access::teacher, extend},
  });
  return kRoutes;
}

}  // namespace snakepit::server
