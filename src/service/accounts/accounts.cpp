#include "service/accounts/accounts.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/common/secrets.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/roster.h"
#include "store/term/staff.h"

namespace snakepit::service {
namespace {

using store::Account;
using store::Connection;

constexpr std::size_t kMinPasswordBytes = 8;
constexpr std::size_t kMaxPasswordBytes = 1024;
constexpr std::size_t kMaxNameBytes = 32;
constexpr std::int64_t kFirstTeacherSnake = 2'099'700'001;

bool is_student_id(std::string_view id) {
  return id.size() == 10 && SnakeId::find_in(id);
}

bool is_teacher_name(std::string_view id) {
  return !id.empty() && id.size() <= kMaxNameBytes && id[0] >= 'a' && id[0] <= 'z' &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") == std::string_view::npos;
}

void check_new_password(const std::string& password) {
  if (password.size() >= kMinPasswordBytes && password.size() <= kMaxPasswordBytes) return;
  throw Refusal(Reason::invalid,
                tr("a password needs {} to {} characters", "密码需要 {} 到 {} 个字符",
                   kMinPasswordBytes, kMaxPasswordBytes));
}

[[noreturn]] void throw_taken(const std::string& id) {
  throw Refusal(Reason::conflict,
                tr("{} has an account; log in, or ask the teacher to reset its password",
                   "{} 已有账号；请登录，或请老师重置密码", id));
}

[[noreturn]] void throw_wrong_code() {
  throw Refusal(Reason::forbidden,
                {"this code or link is not the one for this ID, or has been used; ask the teacher",
                 "注册码或链接与这个学号不符，或已被使用；请联系老师"});
}

void add_student(const Connection& db, const std::string& id, const std::string& hash) {
  if (store::is_snake_taken(db, SnakeId::parse(id))) throw_taken(id);
  store::add_account(db, {id, SnakeId::parse(id), false, hash});
}

void add_staff(const Connection& db, const std::string& id, const std::string& hash) {
  if (is_student_id(id)) return add_student(db, id, hash);
  if (!is_teacher_name(id)) {
    throw Refusal(
        Reason::invalid,
        {"a name to log in with starts with a letter, and has up to 32 letters and digits",
         "登录用户名须以英文字母开头，最多 32 个字母或数字"});
  }
  std::int64_t snake = kFirstTeacherSnake;
  while (store::is_snake_taken(db, SnakeId(snake))) ++snake;
  store::add_account(db, {id, SnakeId(snake), true, hash});
}

[[noreturn]] void throw_wrong_login() {
  throw Refusal(Reason::not_logged_in, {"the ID or the password is wrong", "学号或密码不正确"});
}

}  // namespace

std::string account_id(std::string_view typed) {
  return ascii_lower(trim(typed));
}

bool Accounts::is_sign_up_open(bool is_local) const {
  const auto db = db_.read();
  return (is_local && store::roster_size(*db) == 0) || store::is_sign_up_open(*db);
}

void Accounts::make_teacher(const std::string& id, const std::string& password) {
  check_new_password(password);
  const std::string hash = hash_password(password);
  db_.write([&](const Connection& db) {
    if (!store::find_account(db, id)) add_staff(db, id, hash);
    store::set_password_hash(db, id, hash);
    store::set_sections(db, id, std::nullopt);
    store::log_action(db, id, "use_teacher_link", Json::object());
  });
  wrong_secrets_.forgive(id);
}

bool Accounts::expects(const std::string& id, std::string_view code) const {
  const auto db = db_.read();
  return code_matches(store::code_for(*db, id), code) ||
         store::find_invitation(*db, digest(code)).has_value();
}

// Returns whether `code` is an invitation's. It never takes over a student or a colleague.
bool Accounts::sign_up_invited(const std::string& id, const std::string& password,
                               std::string_view code) {
  if (!store::find_invitation(*db_.read(), digest(code))) return false;
  const std::string hash = hash_password(password);
  db_.write([&](const Connection& db) {
    const std::optional<store::Invitation> invitation = store::find_invitation(db, digest(code));
    if (!invitation) throw_wrong_code();
    if (store::find_account(db, id) || store::find_member(db, id) || store::is_removed(db, id)) {
      throw Refusal(Reason::conflict, tr("{} is taken in this course; choose another name",
                                         "{} 在这门课里已被使用；请换一个用户名", id));
    }
    add_staff(db, id, hash);
    store::set_sections(db, id, invitation->sections);
    store::drop_invitation(db, invitation->id);
    store::log_action(db, id, "accept_invitation", Json::object());
  });
  return true;
}

// A code sets the password also of an account that exists, which is how a reset ends.
void Accounts::sign_up_by_code(const std::string& id, const std::string& password,
                               std::string_view code) {
  const std::string expected = store::code_for(*db_.read(), id);
  if (expected.empty()) throw_wrong_code();
  wrong_secrets_.take(id);
  if (!code_matches(expected, code)) throw_wrong_code();
  const std::string hash = hash_password(password);
  db_.write([&](const Connection& db) {
    if (store::code_for(db, id) != expected) throw_wrong_code();
    store::set_code(db, id, "");
    if (store::find_account(db, id)) return store::set_password_hash(db, id, hash);
    add_student(db, id, hash);
  });
}

void Accounts::sign_up_freely(const std::string& id, const std::string& password, bool is_local) {
  if (!is_student_id(id)) {
    throw Refusal(Reason::invalid, tr("an ID is exactly ten digits, not {}",
                                      "学号必须正好是 10 位数字，而不是 {}", quote(id)));
  }
  if (!is_sign_up_open(is_local)) {
    throw Refusal(Reason::forbidden,
                  {"signing up here takes the one-time code for your ID; ask the teacher",
                   "在这里注册需要你的学号对应的一次性注册码；请向老师索取"});
  }
  if (store::find_account(*db_.read(), id)) throw_taken(id);
  const std::string hash = hash_password(password);
  db_.write([&](const Connection& db) {
    add_student(db, id, hash);
    store::set_code(db, id, "");
  });
}

void Accounts::sign_up(const std::string& id, const std::string& password, std::string_view code,
                       bool is_local) {
  check_new_password(password);
  if (code.empty()) {
    sign_up_freely(id, password, is_local);
  } else if (!sign_up_invited(id, password, code)) {
    sign_up_by_code(id, password, code);
  }
  wrong_secrets_.forgive(id);
}

bool Accounts::knows_password(const Account& account, const std::string& password) {
  logins_.take(account.id);
  wrong_secrets_.take(account.id);  // first, or many guesses at once would all get through
  if (!password_matches(account.password_hash, password)) return false;
  wrong_secrets_.forgive(account.id);
  return true;
}

// With `new_hash`, all other sessions end.
void Accounts::start_session(const Account& account, std::string_view token,
                             const std::string& new_hash) {
  db_.write([&](const Connection& db) {
    // A reset may have come while the password was being checked.
    if (store::find_account(db, account.id)->password_hash != account.password_hash) {
      throw_wrong_login();
    }
    if (!new_hash.empty()) store::set_password_hash(db, account.id, new_hash);
    store::add_session(db, account.id, digest(token));
  });
}

// An unknown ID is refused without hashing. IDs are no secret in a class, and guesses stay cheap.
void Accounts::log_in(const std::string& id, const std::string& password, std::string_view token) {
  const std::optional<Account> account = store::find_account(*db_.read(), id);
  if (!account) wrong_secrets_.take(id.substr(0, kMaxNameBytes));
  if (!account || !knows_password(*account, password)) throw_wrong_login();
  start_session(*account, token);
}

bool Accounts::log_in_vouched(const std::string& id, std::string_view token, bool is_asked_for) {
  if (!is_student_id(id)) return false;
  return db_.write([&](const Connection& db) {
    const std::optional<Account> account = store::find_account(db, id);
    if (!account) {
      const bool is_welcome =
          store::find_member(db, id) || (is_asked_for && store::is_sign_up_open(db));
      if (!is_welcome || store::is_closed(db)) return false;
      add_student(db, id, "");
      store::set_code(db, id, "");
    } else if (account->is_dismissed()) {
      return false;
    }
    store::add_session(db, id, digest(token));
    return true;
  });
}

void Accounts::change_password(const Account& account, const std::string& old_password,
                               const std::string& password, std::string_view token) {
  check_new_password(password);
  if (!knows_password(account, old_password))
    throw Refusal(Reason::forbidden, {"the old password is wrong", "旧密码不正确"});
  start_session(account, token, hash_password(password));
}

std::optional<Account> Accounts::account_of(std::string_view token) const {
  return token.empty() ? std::nullopt : store::account_of_session(*db_.read(), digest(token));
}

void Accounts::log_out(std::string_view token) {
  if (account_of(token))
    db_.write([&](const Connection& db) { store::end_session(db, digest(token)); });
}

std::string Accounts::reset_password(const Caller& caller, const std::string& id) {
  caller.require_care_of(id);
  const std::string& teacher = caller.staff().id;
  std::string code = new_code();
  db_.write([&](const Connection& db) {
    const std::optional<Account> account = store::find_account(db, id);
    if (!account || account->is_dismissed())
      throw_not_found(tr("account {}", "账号 {}", quote(id)));
    store::set_password_hash(db, id, "");
    store::set_code(db, id, code);
    store::log_action(db, teacher, "reset_password", {{"id", id}});
  });
  wrong_secrets_.forgive(id);
  return code;
}

}  // namespace snakepit::service
