#pragma once

#include "service/accounts/open_id.h"
#include "service/terms/terms.h"

namespace snakepit::service {

// One login for all of a person's courses. Those that return a text return a new session's token.
class Logins {
 public:
  explicit Logins(Terms& terms);

  // For the link that makes a teacher's account, once. Empty if there is a teacher, unless
  // `anyway`.
  std::string new_teacher_code(bool anyway);

  // A code finds its own course. Without one it is `site`. Returns the course.
  int sign_up(Site& site, const std::string& id, const std::string& password, std::string_view code,
              bool is_local);
  std::string log_in(Site& site, const std::string& id, const std::string& password);
  std::string change_password(Site& site, const Caller& caller, const std::string& old_password,
                              const std::string& password);
  void log_out(std::string_view token);

  // Null if the school has no provider.
  OpenId* open_id() { return open_id_.get(); }
  // Empty if no course has a place for that ID.
  std::string log_in_vouched(Site& site, const std::string& id);

 private:
  std::optional<int> sign_up_teacher(Site& site, const std::string& id, const std::string& password,
                                     std::string_view code);

  Terms& terms_;
  std::unique_ptr<OpenId> open_id_;
  std::mutex teacher_code_mutex_;
  std::string teacher_code_;  // empty once it is used
};

}  // namespace snakepit::service
