#pragma once

#include "store/database.h"

// What was found in a version, as JSON.
namespace snakepit::store {

// Empty if it has not been checked.
std::string findings_of(const Connection& db, std::string_view account, int version);
void set_findings(const Connection& db, std::string_view account, int version,
                  std::string_view findings);

}  // namespace snakepit::store
