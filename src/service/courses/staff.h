#pragma once

#include <cstdint>
#include "service/common/host.h"

namespace snakepit::service {

// Who teaches the course, and who assists with which classes.
class Staff {
 public:
  explicit Staff(Host& host) : host_(host) {}

  Json list(const Caller& caller) const;
  // Returns the code for the link, which makes one account.
  std::string invite(const Caller& caller, const JsonField& body);
  void withdraw(const Caller& caller, std::int64_t invitation);
  void change(const Caller& caller, const std::string& id, const JsonField& body);
  void dismiss(const Caller& caller, const std::string& id);

 private:
  Host& host_;
};

}  // namespace snakepit::service
