#pragma once

#include <cstdint>

#include "core/refusal.h"
#include "store/accounts.h"

namespace snakepit::service {

// Who asks for something, when, and in which language.
struct Caller {
  std::optional<store::Account> login{};
  bool in_chinese = false;
  std::int64_t received = 0;  // what counts for a deadline, however long the work then waits

  // These two throw a Refusal for anyone else.
  const store::Account& account() const;
  const store::Account& teacher() const;

  bool may_see_private(std::string_view owner) const {
    return login && (login->is_teacher || login->id == owner);
  }
};

// For the caller to save.
struct File {
  std::string bytes;
  std::string type;
  std::string name;  // ours, never a user's text
};

}  // namespace snakepit::service
