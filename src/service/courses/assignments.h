#pragma once

#include <cstdint>
#include "service/common/host.h"

namespace snakepit::service {

// Without its secret.
Json assignment_json(const Assignment& assignment);
// Throws InputError if an assignment's milestones do not fit its rules any more.
void check_schemes(const store::Connection& db);

// What is due when, and what gives points.
class Assignments {
 public:
  explicit Assignments(Host& host) : host_(host) {}

  std::string ruleset_for(const Caller& caller) const {
    return assignment_of(*host_.db().read(), caller).rules;
  }

  // Adds one if no ID is given. What the body leaves out stays as it is. Returns the ID.
  std::int64_t save(const Caller& caller, std::optional<std::int64_t> id, const JsonField& body);
  void remove(const Caller& caller, std::int64_t id);

 private:
  Host& host_;
};

}  // namespace snakepit::service
