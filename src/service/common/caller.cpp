#include "service/common/caller.h"

namespace snakepit::service {

const store::Account& Caller::account() const {
  if (login) return *login;
  throw Refusal(Reason::not_logged_in,
                {"log in first; a script sends `Authorization: Bearer TOKEN`", "请先登录"});
}

const store::Account& Caller::staff() const {
  return account().is_staff ? *login : teacher();
}

void Caller::require_care_of(const std::string& student) const {
  staff();
  if (looks_after(student)) return;
  throw Refusal(Reason::forbidden,
                {"this student is not in your classes", "这名学生不在你负责的班级里"});
}

const store::Account& Caller::teacher() const {
  if (account().is_teacher()) return *login;
  throw Refusal(Reason::forbidden, {"only a teacher may do this", "只有老师可以这样做"});
}

}  // namespace snakepit::service
