#pragma once

#include "service/common/rate_limit.h"
#include "service/finals/finals.h"

namespace snakepit::service {

// The name and colour of each account's snake on the stage.
class Looks {
 public:
  using Whose = std::optional<std::string>;  // none means the caller's own

  Looks(Host& host, Finals& finals) : host_(host), finals_(finals) {}

  Json describe(const Caller& caller, const Whose& whose) const;
  // What a teacher sets for another is locked, unless the body says otherwise.
  void change(const Caller& caller, const Whose& whose, const JsonField& body);

  // For teachers: every student's, and the lock on them all.
  Json list(const Caller& caller) const;
  void lock_all(const Caller& caller, const JsonField& body);

 private:
  Host& host_;
  Finals& finals_;
  // Each change is sent to every screen.
  RateLimit changes_{10, std::chrono::seconds(10), {"changes of name or colour", "修改名字或颜色"}};
};

}  // namespace snakepit::service
