#include "service/accounts/accounts.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/common/secrets.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/roster.h"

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
                {"this code is not the one for this ID, or has been used; ask the teacher",
                 "注册码与这个学号不符，或已被使用；请联系老师"});
}

void add_student(const Connection& db, const std::string& id, const std::string& hash) {
  if (store::is_snake_taken(db, SnakeId::parse(id))) throw_taken(id);
  store::add_account(db, {id, SnakeId::parse(id), false, hash});
}

// The link also lets a teacher who has forgotten the password choose another.
void make_teacher(const Connection& db, const std::string& id, const std::string& hash) {
  if (store::find_account(db, id)) {
    store::set_password_hash(db, id, hash);
  } else if (is_student_id(id)) {
    add_student(db, id, hash);
  } else {
    std::int64_t snake = kFirstTeacherSnake;
    while (store::is_snake_taken(db, SnakeId(snake))) ++snake;
    store::add_account(db, {id, SnakeId(snake), true, hash});
  }
  store::make_teacher(db, id);
  store::log_action(db, id, "use_teacher_link", Json::object());
}

[[noreturn]] void throw_wrong_login() {
  throw Refusal(Reason::not_logged_in, {"the ID or the password is wrong", "学号或密码不正确"});
}

}  // namespace

std::string Accounts::new_teacher_code(bool anyway) {
  const std::lock_guard lock(teacher_code_mutex_);
  if (anyway || !store::has_teacher(*db_.read())) teacher_code_ = new_token();
  return teacher_code_;
}

bool Accounts::is_sign_up_open(bool is_local) const {
  const auto db = db_.read();
  return (is_local && store::roster_size(*db) == 0) || store::is_sign_up_open(*db);
}

// Returns whether `code` is the teacher's.
bool Accounts::sign_up_teacher(const std::string& id, const std::string& password,
                               std::string_view code) {
  const std::lock_guard lock(teacher_code_mutex_);
  if (!code_matches(teacher_code_, code)) return false;
  if (!is_student_id(id) && !is_teacher_name(id)) {
    throw Refusal(Reason::invalid,
                  {"a teacher's name starts with a letter, and has up to 32 letters and digits",
                   "教师用户名须以英文字母开头，最多 32 个字母或数字"});
  }
  const std::string hash = hash_password(password);
  db_.write([&](const Connection& db) { make_teacher(db, id, hash); });
  teacher_code_.clear();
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

std::string Accounts::sign_up(std::string_view typed_id, const std::string& password,
                              std::string_view code, bool is_local) {
  std::string id = ascii_lower(trim(typed_id));
  check_new_password(password);
  code = trim(code);
  if (code.empty()) {
    sign_up_freely(id, password, is_local);
  } else if (!sign_up_teacher(id, password, code)) {
    sign_up_by_code(id, password, code);
  }
  wrong_secrets_.forgive(id);
  return id;
}

bool Accounts::knows_password(const Account& account, const std::string& password) {
  logins_.take(account.id);
  wrong_secrets_.take(account.id);  // first, or many guesses at once would all get through
  if (!password_matches(account.password_hash, password)) return false;
  wrong_secrets_.forgive(account.id);
  return true;
}

// With `new_hash`, all other sessions end.
std::string Accounts::start_session(const Account& account, const std::string& new_hash) {
  std::string token = new_token();
  db_.write([&](const Connection& db) {
    // A reset may have come while the password was being checked.
    if (store::find_account(db, account.id)->password_hash != account.password_hash) {
      throw_wrong_login();
    }
    if (!new_hash.empty()) store::set_password_hash(db, account.id, new_hash);
    store::add_session(db, account.id, digest(token));
  });
  return token;
}

// An unknown ID is refused without hashing. IDs are no secret in a class, and guesses stay cheap.
std::string Accounts::log_in(std::string_view typed_id, const std::string& password) {
  const std::string id = ascii_lower(trim(typed_id));
  const std::optional<Account> account = store::find_account(*db_.read(), id);
  if (!account) wrong_secrets_.take(id.substr(0, kMaxNameBytes));
  if (!account || !knows_password(*account, password)) throw_wrong_login();
  return start_session(*account);
}

std::string Accounts::change_password(const Caller& caller, const std::string& old_password,
                                      const std::string& password) {
  check_new_password(password);
  if (!knows_password(caller.account(), old_password))
    throw Refusal(Reason::forbidden, {"the old password is wrong", "旧密码不正确"});
  return start_session(caller.account(), hash_password(password));
}

std::optional<Account> Accounts::account_of(std::string_view token) const {
  return token.empty() ? std::nullopt : store::account_of_session(*db_.read(), digest(token));
}

void Accounts::log_out(std::string_view token) {
  if (account_of(token))
    db_.write([&](const Connection& db) { store::end_session(db, digest(token)); });
}

std::string Accounts::reset_password(const Caller& caller, const std::string& id) {
  const std::string& teacher = caller.teacher().id;
  std::string code = new_code();
  db_.write([&](const Connection& db) {
    if (!store::find_account(db, id)) throw_not_found(tr("account {}", "账号 {}", quote(id)));
    store::set_password_hash(db, id, "");
    store::set_code(db, id, code);
    store::log_action(db, teacher, "reset_password", {{"id", id}});
  });
  wrong_secrets_.forgive(id);
  return code;
}

}  // namespace snakepit::service
