// Signing up, logging in and passwords.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "server/guards.h"
#include "server/route.h"
#include "server/secrets.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/roster.h"

namespace snakepit::server {
namespace {

using store::Account;
using store::Connection;

constexpr std::size_t kMinPasswordBytes = 8;
constexpr std::size_t kMaxPasswordBytes = 1024;
constexpr std::size_t kMaxNameBytes = 32;
constexpr std::int64_t kFirstTeacherSnake = 2'099'700'001;

std::string id_in(const JsonField& body) {
  return ascii_lower(trim(body["id"].spelling()));
}

bool is_student_id(std::string_view id) {
  return id.size() == 10 && SnakeId::find_in(id);
}

bool is_teacher_name(std::string_view id) {
  return !id.empty() && id.size() <= kMaxNameBytes && id[0] >= 'a' && id[0] <= 'z' &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") == std::string_view::npos;
}

std::string new_password_in(const JsonField& field) {
  const std::string& password = field.text();
  if (password.size() >= kMinPasswordBytes && password.size() <= kMaxPasswordBytes) return password;
  throw HttpError(400, tr("a password needs {} to {} characters", "密码需要 {} 到 {} 个字符",
                          kMinPasswordBytes, kMaxPasswordBytes));
}

bool is_sign_up_open(const Call& call) {
  const auto db = call.site.db().read();
  const bool is_first_try = call.site.is_on_loopback && is_direct_to_loopback(call.request) &&
                            store::roster_size(*db) == 0;
  return is_first_try || store::is_sign_up_open(*db);
}

[[noreturn]] void throw_taken(const std::string& id) {
  throw HttpError(409, tr("{} has an account; log in, or ask the teacher to reset its password",
                          "{} 已有账号；请登录，或请老师重置密码", id));
}

[[noreturn]] void throw_wrong_code() {
  throw HttpError(403, {"this code is not the one for this ID, or has been used; ask the teacher",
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

// Returns whether `code` is the teacher's.
bool sign_up_teacher(Site& site, const std::string& id, const std::string& password,
                     const std::string& code) {
  const std::lock_guard lock(site.teacher_code_mutex);
  if (!code_matches(site.teacher_code, code)) return false;
  if (!is_student_id(id) && !is_teacher_name(id)) {
    throw HttpError(400,
                    {"a teacher's name starts with a letter, and has up to 32 letters and digits",
                     "教师用户名须以英文字母开头，最多 32 个字母或数字"});
  }
  const std::string hash = hash_password(password);
  site.db().write([&](const Connection& db) { make_teacher(db, id, hash); });
  site.teacher_code.clear();
  return true;
}

// A code sets the password also of an account that exists, which is how a reset ends.
void sign_up_by_code(Site& site, const std::string& id, const std::string& password,
                     const std::string& code) {
  const std::string expected = store::code_for(*site.db().read(), id);
  if (expected.empty()) throw_wrong_code();
  site.wrong_secrets.take(id);
  if (!code_matches(expected, code)) throw_wrong_code();
  const std::string hash = hash_password(password);
  site.db().write([&](const Connection& db) {
    if (store::code_for(db, id) != expected) throw_wrong_code();
    store::set_code(db, id, "");
    if (store::find_account(db, id)) return store::set_password_hash(db, id, hash);
    add_student(db, id, hash);
  });
}

void sign_up_freely(const Call& call, const std::string& id, const std::string& password) {
  if (!is_student_id(id)) {
    throw HttpError(400, tr("an ID is exactly ten digits, not {}",
                            "学号必须正好是 10 位数字，而不是 {}", quote(id)));
  }
  if (!is_sign_up_open(call)) {
    throw HttpError(403, {"signing up here takes the one-time code for your ID; ask the teacher",
                          "在这里注册需要你的学号对应的一次性注册码；请向老师索取"});
  }
  if (store::find_account(*call.site.db().read(), id)) throw_taken(id);
  const std::string hash = hash_password(password);
  call.site.db().write([&](const Connection& db) {
    add_student(db, id, hash);
    store::set_code(db, id, "");
  });
}

Response sign_up(const Call& call) {
  const Json json = call.body();
  const JsonField body(json);
  const std::string id = id_in(body);
  const std::string password = new_password_in(body["password"]);
  const std::string code(body.find("code") ? trim(body["code"].text()) : "");
  if (code.empty()) {
    sign_up_freely(call, id, password);
  } else if (!sign_up_teacher(call.site, id, password, code)) {
    sign_up_by_code(call.site, id, password, code);
  }
  call.site.wrong_secrets.forgive(id);
  return json_response({{"id", id}}, 201);
}

bool knows_password(Site& site, const Account& account, const std::string& password) {
  site.logins.take(account.id);
  site.wrong_secrets.take(account.id);  // first, or many guesses at once would all get through
  if (!password_matches(account.password_hash, password)) return false;
  site.wrong_secrets.forgive(account.id);
  return true;
}

[[noreturn]] void throw_wrong_login() {
  throw HttpError(401, {"the ID or the password is wrong", "学号或密码不正确"});
}

// With `new_hash`, all other sessions end.
Response start_session(const Call& call, const Account& account, const std::string& new_hash = "") {
  const std::string token = new_token();
  call.site.db().write([&](const Connection& db) {
    // A reset may have come while the password was being checked.
    if (store::find_account(db, account.id)->password_hash != account.password_hash) {
      throw_wrong_login();
    }
    if (!new_hash.empty()) store::set_password_hash(db, account.id, new_hash);
    store::add_session(db, account.id, digest(token));
  });
  Response response = json_response({{"token", token}});
  set_session_cookie(call.request, response, token);
  return response;
}

// An unknown ID is refused without hashing. IDs are no secret in a class, and guesses stay cheap.
Response log_in(const Call& call) {
  const Json json = call.body();
  const std::string id = id_in(JsonField(json));
  const std::string password = JsonField(json)["password"].text();
  const std::optional<Account> account = store::find_account(*call.site.db().read(), id);
  if (!account) call.site.wrong_secrets.take(id.substr(0, kMaxNameBytes));
  if (!account || !knows_password(call.site, *account, password)) throw_wrong_login();
  return start_session(call, *account);
}

Response log_out(const Call& call) {
  if (call.caller) {
    call.site.db().write(
        [&](const Connection& db) { store::end_session(db, digest(token_of(call.request))); });
  }
  Response response = json_response(Json::object());
  set_session_cookie(call.request, response, "");
  return response;
}

Response change_password(const Call& call) {
  const Json json = call.body();
  const std::string password = new_password_in(JsonField(json)["new"]);
  if (!knows_password(call.site, call.account(), JsonField(json)["old"].text())) {
    throw HttpError(403, {"the old password is wrong", "旧密码不正确"});
  }
  return start_session(call, call.account(), hash_password(password));
}

Response session(const Call& call) {
  Json json{{"account", nullptr}, {"needs_code", !is_sign_up_open(call)}};
  if (const std::optional<Account>& caller = call.caller) {
    json["account"] = {
        {"id", caller->id}, {"snake", caller->snake.text()}, {"is_teacher", caller->is_teacher}};
  }
  return json_response(json);
}

Response reset_password(const Call& call) {
  const std::string id(call.arguments[0]);
  const std::string code = new_code();
  call.site.db().write([&](const Connection& db) {
    if (!store::find_account(db, id)) throw_not_found(tr("account {}", "账号 {}", quote(id)));
    store::set_password_hash(db, id, "");
    store::set_code(db, id, code);
    store::log_action(db, call.account().id, "reset_password", {{"id", id}});
  });
  call.site.wrong_secrets.forgive(id);
  return json_response({{"code", code}});
}

}  // namespace

std::span<const Route> account_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/session", Access::anyone, session},
      {"POST", "/api/accounts", Access::anyone, sign_up, Lane::passwords},
      {"POST", "/api/login", Access::anyone, log_in, Lane::passwords},
      {"POST", "/api/logout", Access::anyone, log_out},
      {"POST", "/api/password", Access::account, change_password, Lane::passwords},
      {"POST", "/api/accounts/{id}/reset", Access::teacher, reset_password},
  });
  return kRoutes;
}

}  // namespace snakepit::server
