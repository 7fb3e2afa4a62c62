#include "service/terms/logins.h"

#include "service/common/secrets.h"

namespace snakepit::service {
namespace {

std::optional<store::Account> account_in(Site& site, const std::string& id) {
  return store::find_account(*site.host.db().read(), id);
}

}  // namespace

Logins::Logins(Terms& terms) : terms_(terms) {
  if (const auto& settings = terms.machine().options.open_id)
    open_id_ = std::make_unique<OpenId>(*settings);
}

std::string Logins::new_teacher_code(bool anyway) {
  const std::lock_guard lock(teacher_code_mutex_);
  if (anyway || !store::has_teacher(*terms_.find({}, "").host.db().read()))
    teacher_code_ = new_token();
  return teacher_code_;
}

// The link also lets a teacher who has forgotten the password choose another, in all their courses.
std::optional<int> Logins::sign_up_teacher(Site& site, const std::string& id,
                                           const std::string& password, std::string_view code) {
  const std::lock_guard lock(teacher_code_mutex_);
  if (!code_matches(teacher_code_, code)) return std::nullopt;
  std::vector<Site*> own = terms_.sites();
  std::erase_if(own, [&](Site* each) {
    const std::optional<store::Account> account = account_in(*each, id);
    return !account || !account->is_teacher();
  });
  if (own.empty()) own.push_back(&site);
  for (Site* each : own) each->accounts.make_teacher(id, password);
  teacher_code_.clear();
  return own[0]->host.course();
}

int Logins::sign_up(Site& site, const std::string& id, const std::string& password,
                    std::string_view code, bool is_local) {
  if (const std::optional<int> course = sign_up_teacher(site, id, password, code)) return *course;
  Site* chosen = &site;
  for (Site* each : terms_.sites()) {
    if (each->accounts.expects(id, code)) chosen = each;
  }
  // A reset still lets a student back in to read an old term.
  if (code.empty() || !account_in(*chosen, id)) Terms::require_open(*chosen);
  chosen->accounts.sign_up(id, password, code, is_local);
  return chosen->host.course();
}

std::string Logins::log_in(Site& site, const std::string& id, const std::string& password) {
  std::vector<Site*> own = terms_.sites();
  std::erase_if(own, [&](Site* each) { return !account_in(*each, id); });
  if (own.empty()) own.push_back(&site);  // for its refusal
  std::string token = new_token();
  std::exception_ptr refusal;
  bool is_in = false;
  for (Site* each : own) {
    try {
      each->accounts.log_in(id, password, token);
      is_in = true;
    } catch (const Refusal& error) {
      // The password may be right in a course that did not look at it.
      if (!refusal || error.reason() == Reason::too_often) refusal = std::current_exception();
    }
  }
  if (!is_in) std::rethrow_exception(refusal);
  return token;
}

std::string Logins::change_password(Site& site, const Caller& caller,
                                    const std::string& old_password, const std::string& password) {
  std::string token = new_token();
  site.accounts.change_password(caller.account(), old_password, password, token);
  for (Site* each : terms_.sites()) {
    try {
      if (const std::optional<store::Account> account = each->accounts.account_of(caller.token))
        each->accounts.change_password(*account, old_password, password, token);
    } catch (const Refusal&) {
      continue;  // the school's login opened that course, which has another password or none
    }
  }
  return token;
}

void Logins::log_out(std::string_view token) {
  for (Site* each : terms_.sites()) each->accounts.log_out(token);
}

std::string Logins::log_in_vouched(Site& site, const std::string& id) {
  const std::string token = new_token();
  bool is_in = false;
  for (Site* each : terms_.sites())
    is_in |= each->accounts.log_in_vouched(id, token, each == &site);
  return is_in ? token : "";
}

}  // namespace snakepit::service
