#include "service/finals/looks.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/finals/stage_names.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/stage/looks.h"

namespace snakepit::service {
namespace {

store::Member wearer(const store::Connection& db, const Caller& caller, const Looks::Whose& whose) {
  const std::string& id = whose ? *whose : caller.account().id;
  if (id != caller.account().id) caller.teacher();
  std::optional<store::Member> member = store::find_member(db, id);
  if (!member) throw_not_found(tr("student {} in this course", "本课程的学生 {}", quote(id)));
  return std::move(*member);
}

Json look_json(const store::Member& member, const store::Look& look) {
  return {{"name", look.name.empty() ? default_stage_name(member) : look.name},
          {"default_name", default_stage_name(member)},
          {"colour", look.colour.empty() ? Json() : Json(look.colour)},
          {"locked", look.is_locked}};
}

// Empty for the default, which may well be a namesake's too.
std::string free_name(const store::Connection& db, const store::Member& own,
                      std::string_view typed) {
  if (trim(typed) == default_stage_name(own)) return "";
  std::string name = checked_stage_name(typed);
  if (name.empty()) return name;
  const std::string key = stage_name_key(name);
  std::map<std::string, store::Look> looks = store::all_looks(db);
  for (const store::Member& other : store::members(db)) {
    if (other.id == own.id) continue;
    for (const std::string& taken : {other.id, other.name, looks[other.id].name}) {
      if (stage_name_key(taken) != key) continue;
      throw Refusal(Reason::invalid, tr("{} is the name of someone else in the course",
                                        "{} 是课程里其他人的名字", quote(name)));
    }
  }
  return name;
}

std::string colour_in(const JsonField& body) {
  std::string colour = ascii_lower(text_in(body, "colour").value_or(""));
  const bool is_valid = colour.size() == 7 && colour[0] == '#' &&
                        colour.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  if (!colour.empty() && !is_valid)
    body["colour"].reject({"must be written like #ff9d1c", "必须写成 #ff9d1c 这样的形式"});
  return colour;
}

}  // namespace

Json Looks::describe(const Caller& caller, const Whose& whose) const {
  const auto db = host_.db().read();
  const store::Member member = wearer(*db, caller, whose);
  store::Look look = store::all_looks(*db)[member.id];
  look.is_locked |= !caller.account().is_teacher() && store::are_looks_locked(*db);
  return look_json(member, look);
}

void Looks::change(const Caller& caller, const Whose& whose, const JsonField& body) {
  const store::Account& account = caller.account();
  body.allow_only({"name", "colour", "locked"});
  if (body.find("locked")) caller.teacher();
  if (!account.is_teacher()) changes_.take(account.id);
  host_.db().write([&](const store::Connection& db) {
    const store::Member member = wearer(db, caller, whose);
    store::Look look = store::all_looks(db)[member.id];
    if (!account.is_teacher() && (look.is_locked || store::are_looks_locked(db))) {
      throw Refusal(Reason::forbidden, {"the teacher has locked your name and colour",
                                        "老师已经锁定了你的名字和颜色"});
    }
    if (body.json().contains("name"))
      look.name = free_name(db, member, text_in(body, "name").value_or(""));
    if (body.json().contains("colour")) look.colour = colour_in(body);
    const bool overrules = member.id != account.id;
    look.is_locked = flag_in(body, "locked", overrules);
    store::set_look(db, member.id, look);
    if (!overrules) return;
    Json details = look_json(member, look);
    details["id"] = member.id;
    store::log_action(db, account.id, "set_look", details);
  });
  finals_.redress();
}

Json Looks::list(const Caller& caller) const {
  caller.teacher();
  const auto db = host_.db().read();
  std::map<std::string, store::Look> looks = store::all_looks(*db);
  Json json{{"locked", store::are_looks_locked(*db)}, {"students", Json::array()}};
  for (const store::Member& member : store::members(*db)) {
    if (member.is_staff) continue;
    json["students"].push_back({{"id", member.id},
                                {"name", member.name},
                                {"class", member.group},
                                {"look", look_json(member, looks[member.id])}});
  }
  return json;
}

void Looks::lock_all(const Caller& caller, const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  body.allow_only({"locked"});
  const bool is_locked = body["locked"].boolean();
  host_.db().write([&](const store::Connection& db) {
    store::set_looks_locked(db, is_locked);
    store::log_action(db, teacher, "lock_looks", body.json());
  });
}

}  // namespace snakepit::service
