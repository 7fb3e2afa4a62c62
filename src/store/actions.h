#pragma once

#include <cstdint>

#include "core/json.h"
#include "store/database.h"

// The log of what teachers have done. Nothing in it is ever changed.
namespace snakepit::store {

struct Action {
  std::int64_t id = 0;
  std::int64_t at = 0;
  std::string teacher;
  std::string name;
  std::string details;  // JSON
};

// In the transaction of the action itself.
void log_action(const Connection& db, std::string_view teacher, std::string_view name,
                const Json& details);

// Newest first.
std::vector<Action> actions_before(const Connection& db, std::int64_t before, int most);

}  // namespace snakepit::store
