#include "service/courses/students.h"

#include <nlohmann/json.hpp>
#include <numeric>

#include "core/text.h"
#include "course/roster.h"
#include "game/position_json.h"
#include "service/common/secrets.h"
#include "store/actions.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

using store::Connection;

// Of the version that counts.
Json work_json(const Connection& db, const std::string& id, const Assignment& assignment,
               const LadderTable& ladder) {
  const std::string& ruleset = assignment.rules;
  const store::HandedIn work = store::handed_in(db, id, assignment);
  const std::optional<int>& frozen = work.version;
  Json json{{"uploads", store::uploads_of(db, id, ruleset).size()},
            {"version", or_null(frozen)},
            {"active_version", or_null(store::active_version(db, id, ruleset))},
            {"queued", work.queued.size()},
            {"warnings", 0},
            {"ladder_games", 0},
            {"faulty_games", 0}};
  if (!frozen) return json;
  Json report = parse_json(store::find_version(db, id, *frozen)->report);
  if (!report.contains("is_carried")) json["warnings"] = report["warnings"].size();  // of its trial
  if (const Standing* standing = ladder.standing_of(ladder_key({{}, "", id, *frozen}))) {
    json["ladder_games"] = standing->games;
    json["faulty_games"] =
        std::accumulate(standing->faulty_games.begin(), standing->faulty_games.end(), 0);
  }
  return json;
}

store::Member member_named(const Connection& db, std::string_view id) {
  std::optional<store::Member> member = store::find_member(db, id);
  if (!member) throw_not_found(tr("{} on the roster", "名单中的 {}", quote(id)));
  return std::move(*member);
}

[[noreturn]] void throw_is_teacher(std::string_view id) {
  throw Refusal(Reason::conflict,
                tr("{} is a teacher, and not a student", "{} 是老师，不是学生", id));
}

}  // namespace

Json Students::list(const Caller& caller, const RulesetName& ruleset) const {
  caller.staff();
  const auto db = host_.db().read();
  const Assignment assignment = assignment_of(*db, caller, ruleset);
  const std::shared_ptr<const LadderTable> ladder = ladder_.table(host_.rules(assignment.rules));
  const auto rows = [&](const std::vector<store::Member>& members) {
    Json json = Json::array();
    for (const store::Member& member : members) {
      if (!caller.looks_after(member.id)) continue;
      json.push_back({{"id", member.id},
                      {"name", member.name},
                      {"class", member.group},
                      {"code", member.code.empty() ? Json() : Json(member.code)},
                      {"has_account", member.has_account},
                      {"is_teacher", member.is_staff},
                      {"is_on_roster", member.is_on_roster},
                      {"extension", or_null(store::extension_of(*db, member.id, assignment))},
                      {"work", work_json(*db, member.id, assignment, *ladder)}});
    }
    return json;
  };
  return {{"members", rows(store::members(*db))}, {"removed", rows(store::removed_members(*db))}};
}

Json Students::preview(const Caller& caller, std::string_view file_name,
                       std::string_view bytes) const {
  caller.teacher();
  const Roster read = at_place(quote(file_name), [&] { return read_roster(bytes); });
  std::map<std::string, store::Member> known;
  for (const store::Member& member : store::members(*host_.db().read())) known[member.id] = member;
  Json json = roster_json(read, caller.in_chinese);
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
        store::is_removed(*host_.db().read(), student.id.text());
  }
  return json;
}

void Students::add(const Caller& caller, const JsonField& entries) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const Connection& db) {
    const std::vector<JsonField> students = entries.items(1, kMaxRosterSize);
    for (const JsonField& student : students) {
      student.allow_only({"id", "name", "class"});
      const std::string id = read_id(student["id"]).text();
      store::put_on_roster(db, id, label_in(student, "name", kMaxStudentNameBytes),
                           label_in(student, "class", kMaxStudentNameBytes));
      if (!store::find_account(db, id) && store::code_for(db, id).empty()) {
        store::set_code(db, id, new_code());
      }
    }
    if (std::cmp_greater(store::roster_size(db), kMaxRosterSize)) {
      throw InputError(
          tr("a roster holds up to {} students", "名单最多 {} 名学生", kMaxRosterSize));
    }
    Json details{{"students", students.size()}};
    if (students.size() == 1) details["id"] = read_id(students[0]["id"]).text();
    store::log_action(db, teacher, "add_students", details);
  });
  ladder_.wake();
}

void Students::remove(const Caller& caller, const std::string& id) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const Connection& db) {
    const store::Member member = member_named(db, id);
    if (member.is_staff && !member.is_on_roster) throw_is_teacher(member.id);
    store::take_off_roster(db, member);
    store::log_action(db, teacher, "remove_student", {{"id", member.id}, {"name", member.name}});
  });
  ladder_.wake();
}

void Students::correct_id(const Caller& caller, const std::string& wrong, SnakeId id) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const Connection& db) {
    const store::Member member = member_named(db, wrong);
    if (member.is_staff) throw_is_teacher(member.id);
    if (member.id == id.text()) return;
    if (store::is_snake_taken(db, id)) {
      throw Refusal(
          Reason::conflict,
          tr("{} has an account of its own, so nothing was changed; correct that "
             "one's ID first, or remove whichever is not wanted",
             "{} 已有自己的账号，没有做任何修改；请先更正那个账号的学号，或移除不需要的那个",
             id.text()));
    }
    store::correct_id(db, member, id.text());
    if (store::find_member(db, member.id)) store::set_code(db, member.id, new_code());
    store::log_action(db, teacher, "correct_id", {{"id", member.id}, {"to", id.text()}});
  });
  ladder_.reload();
}

void Students::extend(const Caller& caller, const std::string& id,
                      std::optional<std::int64_t> deadline, const RulesetName& name) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const Connection& db) {
    member_named(db, id);
    const Assignment assignment = assignment_of(db, caller, name);
    if (deadline && *deadline <= assignment.deadline.value_or(INT64_MAX)) {
      throw Refusal(
          Reason::conflict,
          assignment.name.empty()
              ? Message{"an extension must end after the course's deadline; set that first",
                        "延期必须晚于课程的截止时间；请先设置课程的截止时间"}
              : tr("an extension must end after the deadline of {}; for another assignment, choose "
                   "it at the top",
                   "延期必须晚于{}的截止时间；如果是别的作业，请在页面顶部选择",
                   quote(assignment.name)));
    }
    store::set_extension(db, id, assignment, deadline);
    store::log_action(
        db, teacher, "extend",
        {{"id", id}, {"deadline", or_null(deadline)}, {"assignment_name", assignment.name}});
  });
}

}  // namespace snakepit::service
