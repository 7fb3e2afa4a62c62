#pragma once

#include <cstdint>
#include <mutex>

#include "service/common/caller.h"
#include "service/common/rate_limit.h"

namespace snakepit::service {

inline constexpr std::int64_t kSessionSeconds = store::kSessionSeconds;

// Signing up, logging in and passwords.
class Accounts {
 public:
  explicit Accounts(store::Database& db) : db_(db) {}

  // For the link that makes a teacher's account, once. Empty if there is a teacher, unless
  // `anyway`.
  std::string new_teacher_code(bool anyway);

  // `is_local` is for a first try, by someone who sits at the server.
  bool is_sign_up_open(bool is_local) const;
  // Returns the ID as it is stored. The code may be empty.
  std::string sign_up(std::string_view typed_id, const std::string& password, std::string_view code,
                      bool is_local);

  // Both return a new session's token.
  std::string log_in(std::string_view typed_id, const std::string& password);
  std::string change_password(const Caller& caller, const std::string& old_password,
                              const std::string& password);
  std::optional<store::Account> account_of(std::string_view token) const;
  void log_out(std::string_view token);

  // Returns the code with which its owner sets a new one.
  std::string reset_password(const Caller& caller, const std::string& id);

 private:
  bool sign_up_teacher(const std::string& id, const std::string& password, std::string_view code);
  void sign_up_by_code(const std::string& id, const std::string& password, std::string_view code);
  void sign_up_freely(const std::string& id, const std::string& password, bool is_local);
  bool knows_password(const store::Account& account, const std::string& password);
  std::string start_session(const store::Account& account, const std::string& new_hash = "");

  store::Database& db_;
  std::mutex teacher_code_mutex_;
  std::string teacher_code_;  // empty once it is used
  RateLimit wrong_secrets_{
      10, std::chrono::seconds(30), {"wrong passwords or codes", "输错密码或注册码"}};
  RateLimit logins_{100, std::chrono::seconds(1), {"logins", "登录"}};
};

}  // namespace snakepit::service
