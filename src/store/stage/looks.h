#pragma once

#include "store/database.h"

// The name and the colour that an account has chosen for the stage.
namespace snakepit::store {

struct Look {
  std::string name{};    // empty for the default
  std::string colour{};  // "#rrggbb", or empty
  bool is_locked = false;
};

// By account. Those who have chosen nothing are missing.
std::map<std::string, Look> all_looks(const Connection& db);
void set_look(const Connection& db, std::string_view account, const Look& look);

}  // namespace snakepit::store
