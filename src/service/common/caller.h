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
  std::optional<std::int64_t> assignment{};  // the one that is meant, if not the current one
  std::string token{};                       // which may be good in other courses too

  // These three throw a Refusal for anyone else.
  const store::Account& account() const;
  const store::Account& staff() const;  // a teacher or an assistant
  const store::Account& teacher() const;

  // A teacher looks after everyone, and an assistant after the students of their classes.
  bool looks_after(const std::string& student) const {
    return login && (login->is_teacher() || login->students.contains(student));
  }
  bool may_see_private(const std::string& owner) const {
    return looks_after(owner) || (login && login->id == owner);
  }
  void require_care_of(const std::string& student) const;
};

// For the caller to save.
struct File {
  std::string bytes;
  std::string type;
  std::string name;  // ours, never a user's text
};

}  // namespace snakepit::service
