#pragma once

#include <cstdint>

#include "service/ladder/ladder.h"

namespace snakepit::service {

// What the teacher sets for the whole course, and the log of what teachers have done.
class Course {
 public:
  Course(Host& host, Ladder& ladder) : host_(host), ladder_(ladder) {}

  Json describe(const Caller& caller, const RulesetName& ruleset) const;
  // Unless it switches the ruleset, it is refused if `expected` is not the assignment's. Returns
  // the assignment.
  std::int64_t change(const Caller& caller, const JsonField& body, const RulesetName& expected);
  Json action_log(const Caller& caller, std::optional<std::int64_t> before) const;

 private:
  Host& host_;
  Ladder& ladder_;
};

}  // namespace snakepit::service
