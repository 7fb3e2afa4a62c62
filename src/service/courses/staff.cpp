#include "service/courses/staff.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/text.h"
#include "service/common/secrets.h"
#include "store/actions.h"
#include "store/term/staff.h"

namespace snakepit::service {
namespace {

constexpr std::int64_t kInvitationSeconds = 7 * 24 * 3600;
constexpr std::size_t kMaxInvitations = 100;
constexpr std::size_t kMaxSections = 500;

Json sections_json(const store::Sections& sections) {
  return sections ? Json(*sections) : Json();
}

// A teacher must be asked for by name, so that a forgotten key gives away nothing.
store::Sections wished_sections(const JsonField& body) {
  body.allow_only({"is_teacher", "classes"});
  if (flag_in(body, "is_teacher")) return std::nullopt;
  std::set<std::string> classes;
  for (const JsonField& name : body["classes"].items(1, kMaxSections)) classes.insert(name.text());
  return classes;
}

// Nobody changes their own place, so a teacher is always left.
void require_colleague(const store::Connection& db, const Caller& caller, const std::string& id) {
  const std::optional<store::Account> account = store::find_account(db, id);
  if (!account || !account->is_staff || account->is_dismissed())
    throw_not_found(tr("teacher or assistant {}", "教师或助教 {}", quote(id)));
  if (id == caller.teacher().id) {
    throw Refusal(Reason::conflict,
                  {"only another teacher can change your place", "你的身份只能由另一位老师更改"});
  }
}

}  // namespace

Json Staff::list(const Caller& caller) const {
  caller.teacher();
  const auto db = host_.db().read();
  Json json{{"staff", Json::array()}, {"invitations", Json::array()}};
  for (const store::Account& account : store::staff(*db))
    json["staff"].push_back({{"id", account.id}, {"classes", sections_json(account.sections)}});
  for (const store::Invitation& invitation : store::invitations(*db)) {
    json["invitations"].push_back({{"invitation", invitation.id},
                                   {"classes", sections_json(invitation.sections)},
                                   {"expires", invitation.expires}});
  }
  return json;
}

std::string Staff::invite(const Caller& caller, const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  const store::Invitation invitation{0, wished_sections(body),
                                     caller.received + kInvitationSeconds};
  std::string code = new_token();
  host_.db().write([&](const store::Connection& db) {
    if (store::invitations(db).size() >= kMaxInvitations) {
      throw Refusal(Reason::conflict, tr("{} links are unused; withdraw some first",
                                         "已有 {} 个链接没有使用；请先撤回一些", kMaxInvitations));
    }
    store::add_invitation(db, digest(code), invitation);
    store::log_action(db, teacher, "invite", {{"classes", sections_json(invitation.sections)}});
  });
  return code;
}

void Staff::withdraw(const Caller& caller, std::int64_t invitation) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const store::Connection& db) {
    if (!store::drop_invitation(db, invitation))
      throw_not_found({"such link; it may have been used", "这个链接；它可能已被使用"});
    store::log_action(db, teacher, "withdraw_invitation", Json::object());
  });
}

void Staff::change(const Caller& caller, const std::string& id, const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  const store::Sections sections = wished_sections(body);
  host_.db().write([&](const store::Connection& db) {
    require_colleague(db, caller, id);
    store::set_sections(db, id, sections);
    store::log_action(db, teacher, "change_staff",
                      {{"id", id}, {"classes", sections_json(sections)}});
  });
}

void Staff::dismiss(const Caller& caller, const std::string& id) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const store::Connection& db) {
    require_colleague(db, caller, id);
    store::dismiss(db, id);
    store::log_action(db, teacher, "dismiss", {{"id", id}});
  });
}

}  // namespace snakepit::service
