#pragma once

#include <cstdint>
#include <mutex>

#include "service/common/caller.h"
#include "service/common/rate_limit.h"

namespace snakepit::service {

inline constexpr std::int64_t kSessionSeconds = store::kSessionSeconds;

// As it is stored.
std::string account_id(std::string_view typed);

// Signing up, logging in and passwords, in one course.
class Accounts {
 public:
  explicit Accounts(store::Database& db) : db_(db) {}

  // `is_local` is for a first try, by someone who sits at the server.
  bool is_sign_up_open(bool is_local) const;
  // Whether the code is that ID's, or an invitation's.
  bool expects(const std::string& id, std::string_view code) const;
  // The code may be empty.
  void sign_up(const std::string& id, const std::string& password, std::string_view code,
               bool is_local);
  // For whoever holds the server's own link. An account that exists gets this password.
  void make_teacher(const std::string& id, const std::string& password);

  // These start a session with `token`.
  void log_in(const std::string& id, const std::string& password, std::string_view token);
  void change_password(const store::Account& account, const std::string& old_password,
                       const std::string& password, std::string_view token);
  // On the word of the school's provider. Returns whether the course has a place for that ID.
  // Open sign-up gives one only in the course that was asked for.
  bool log_in_vouched(const std::string& id, std::string_view token, bool is_asked_for);

  std::optional<store::Account> account_of(std::string_view token) const;
  void log_out(std::string_view token);

  // Returns the code with which its owner sets a new one.
  std::string reset_password(const Caller& caller, const std::string& id);

 private:
  bool sign_up_invited(const std::string& id, const std::string& password, std::string_view code);
  void sign_up_by_code(const std::string& id, const std::string& password, std::string_view code);
  void sign_up_freely(const std::string& id, const std::string& password, bool is_local);
  bool knows_password(const store::Account& account, const std::string& password);
  void start_session(const store::Account& account, std::string_view token,
                     const std::string& new_hash = "");

  store::Database& db_;

  RateLimit wrong_secrets_{
      10, std::chrono::seconds(30), {"wrong passwords or codes", "输错密码或注册码"}};
  RateLimit logins_{100, std::chrono::seconds(1), {"logins", "登录"}};
};

}  // namespace snakepit::service
