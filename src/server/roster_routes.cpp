// The roster: who may sign up, until when each may hand in, and what they have handed in.

#include <nlohmann/json.hpp>
#include <numeric>

#include "core/text.h"
#include "course/roster.h"
#include "game/position_json.h"
#include "server/multipart.h"
#include "server/route.h"
#include "server/secrets.h"
#include "sheets/sheet_reader.h"
#include "store/actions.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

using store::Connection;

// Of the version that counts.
Json work_json(const Connection& db, const std::string& id, const LadderTable& ladder) {
  const std::string_view ruleset = ladder.rules.ruleset->name;
  const auto [frozen, queued] = store::handed_in(db, id, ruleset);
  Json json{{"uploads", store::versions_of(db, id, ruleset).size()},
            {"version", or_null(frozen)},
            {"active_version", or_null(store::active_version(db, id, ruleset))},
            {"queued", queued.size()},
            {"warnings", 0},
            {"ladder_games", 0},
            {"faulty_games", 0}};
  if (!frozen) return json;
  json["warnings"] = parse_json(store::find_version(db, id, *frozen)->report)["warnings"].size();
  if (const Standing* standing = ladder.standing_of(ladder_key({{}, "", id, *frozen}))) {
    json["ladder_games"] = standing->games;
    json["faulty_games"] =
        std::accumulate(standing->faulty_games.begin(), standing->faulty_games.end(), 0);
  }
  return json;
}

Response roster(const Call& call) {
  const auto db = call.site.db().read();
  const std::shared_ptr<const LadderTable> ladder = call.site.ladder.table(call.rules());
  const auto list = [&](const std::vector<store::Member>& members) {
    Json json = Json::array();
    for (const store::Member& member : members) {
      json.push_back(
          {{"id", member.id},
           {"name", member.name},
           {"class", member.group},
           {"code", member.code.empty() ? Json() : Json(member.code)},
           {"has_account", member.has_account},
           {"is_teacher", member.is_teacher},
           {"is_on_roster", member.is_on_roster},
           {"extension", or_null(store::extension_of(*db, member.id, ladder->rules.ruleset->name))},
           {"work", work_json(*db, member.id, *ladder)}});
    }
    return json;
  };
  return json_response(
      {{"members", list(store::members(*db))}, {"removed", list(store::removed_members(*db))}});
}

// Changes nothing.
Response preview_roster(const Call& call) {
  const Form form = parse_form(call.request.header("content-type"), call.request.body);
  const FormPart& file = file_in(form);
  const Roster read = at_place(quote(file.file_name), [&] { return read_roster(file.bytes); });
  std::map<std::string, store::Member> known;
  for (const store::Member& member : store::members(*call.site.db().read()))
    known[member.id] = member;
  Json json = roster_json(read, call.request.wants_chinese());
  for (std::size_t index = 0; index < read.students.size(); ++index) {
    const Student& student = read.students[index];
    const auto old = known.find(student.id.text());
    const auto differs = [](const std::string& text, const std::string& before) {
      return !text.empty() && text != before;
    };
    json["students"][index]["change"] =
        old == known.end() ? "new"
        : differs(student.name, old->second.name) || differs(student.group, old->second.group)
            ? "changed"
            : "same";
    json["students"][index]["was_removed"] =
        store::is_removed(*call.site.db().read(), student.id.text());
  }
  return json_response(json);
}

Response add_to_roster(const Call& call) {
  const Json json = call.body();
  call.site.db().write([&](const Connection& db) {
    const std::vector<JsonField> students = JsonField(json)["students"].items(1, kMaxRosterSize);
    for (const JsonField& student : students) {
      student.allow_only({"id", "name", "class"});
      const std::string id = read_id(student["id"]).text();
      const auto label = [&](const char* key) {
        return student.find(key) ? label_in(student[key], kMaxStudentNameBytes) : "";
      };
      store::put_on_roster(db, id, label("name"), label("class"));
      if (!store::find_account(db, id) && store::code_for(db, id).empty()) {
        store::set_code(db, id, new_code());
      }
    }
    if (std::cmp_greater(store::roster_size(db), kMaxRosterSize)) {
      throw InputError(fmt::format("a roster holds up to {} students", kMaxRosterSize));
    }
    Json details{{"students", students.size()}};
    if (students.size() == 1) details["id"] = read_id(students[0]["id"]).text();
    store::log_action(db, call.account().id, "add_students", details);
  });
  call.site.ladder.wake();
  return roster(call);
}

store::Member member_named(const Connection& db, std::string_view id) {
  std::optional<store::Member> member = store::find_member(db, id);
  if (!member) throw_not_found(tr("{} on the roster", "名单中的 {}", quote(id)));
  return std::move(*member);
}

[[noreturn]] void throw_is_teacher(std::string_view id) {
  throw HttpError(409, tr("{} is a teacher, and not a student", "{} 是老师，不是学生", id));
}

Response take_off_roster(const Call& call) {
  call.site.db().write([&](const Connection& db) {
    const store::Member member = member_named(db, call.arguments[0]);
    if (member.is_teacher && !member.is_on_roster) throw_is_teacher(member.id);
    store::take_off_roster(db, member);
    store::log_action(db, call.account().id, "remove_student",
                      {{"id", member.id}, {"name", member.name}});
  });
  call.site.ladder.wake();
  return roster(call);
}

Response correct_id(const Call& call) {
  const Json json = call.body();
  JsonField(json).allow_only({"id"});
  const SnakeId id = read_id(JsonField(json)["id"]);
  call.site.db().write([&](const Connection& db) {
    const store::Member member = member_named(db, call.arguments[0]);
    if (member.is_teacher) throw_is_teacher(member.id);
    if (member.id == id.text()) return;
    if (store::is_snake_taken(db, id)) {
      throw HttpError(
          409, tr("{} has an account of its own, so nothing was changed; correct that "
                  "one's ID first, or remove whichever is not wanted",
                  "{} 已有自己的账号，没有做任何修改；请先更正那个账号的学号，或移除不需要的那个",
                  id.text()));
    }
    store::correct_id(db, member, id.text());
    if (store::find_member(db, member.id)) store::set_code(db, member.id, new_code());
    store::log_action(db, call.account().id, "correct_id", {{"id", member.id}, {"to", id.text()}});
  });
  call.site.ladder.reload();
  return roster(call);
}

Response extend(const Call& call) {
  const std::string_view id = call.arguments[0];
  const Json json = call.body();
  JsonField(json).allow_only({"deadline"});
  const store::Deadline deadline = deadline_in(JsonField(json));
  const std::string_view ruleset = call.rules().ruleset->name;
  call.site.db().write([&](const Connection& db) {
    member_named(db, id);
    if (deadline && *deadline <= store::course_deadline(db, ruleset).value_or(INT64_MAX)) {
      throw HttpError(409, {"an extension must end after the course's deadline; set that first",
                            "延期必须晚于课程的截止时间；请先设置课程的截止时间"});
    }
    store::set_extension(db, id, ruleset, deadline);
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
       kMaxSheetFileBytes},
      {"DELETE", "/api/roster/{id}", Access::teacher, take_off_roster},
      {"PUT", "/api/roster/{id}", Access::teacher, correct_id, Lane::in_order},
      {"PUT", "/api/roster/{id}/extension", Access::teacher, extend},
  });
  return kRoutes;
}

}  // namespace snakepit::server
