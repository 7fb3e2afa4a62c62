#pragma once

#include <cstdint>

#include <set>
#include "game/snake_id.h"
#include "store/database.h"

// Accounts and their logins.
namespace snakepit::store {

inline constexpr std::int64_t kSessionSeconds = 30 * 24 * 3600;

// The classes that an assistant looks after. None for anyone else.
using Sections = std::optional<std::set<std::string>>;
Sections sections_in(const std::string& stored);

struct Account {
  std::string id;  // a student's ten digits, or a teacher's name
  SnakeId snake;   // the ID that its bots play under
  bool is_staff = false;
  std::string password_hash;  // empty after a reset, and then nothing matches it
  Sections sections{};
  std::set<std::string> students{};  // those of the sections, as of a session's request

  bool is_teacher() const { return is_staff && !sections; }
  bool is_dismissed() const { return sections && sections->empty(); }
};

std::optional<Account> find_account(const Connection& db, std::string_view id);
bool has_teacher(const Connection& db);
bool is_snake_taken(const Connection& db, SnakeId snake);
void add_account(const Connection& db, const Account& account);

// Also ends all of the account's sessions.
void set_password_hash(const Connection& db, std::string_view id, std::string_view hash);

// Past a limit for one account, its oldest sessions end.
void add_session(const Connection& db, std::string_view id, std::string_view token_hash);
std::optional<Account> account_of_session(const Connection& db, std::string_view token_hash);
void end_session(const Connection& db, std::string_view token_hash);

}  // namespace snakepit::store
