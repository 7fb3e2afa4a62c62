#pragma once

#include <cstdint>

#include "course/owners.h"
#include "store/database.h"

// Who is in the course.
namespace snakepit::store {

// Someone who is on the roster, has an account, or both.
struct Member {
  std::string id;
  std::string name;
  std::string code;  // empty if none is waiting to be used
  bool has_account = false;
  bool is_staff = false;
  std::string group;  // the class
  bool is_on_roster = false;
};

// Without those who were taken off the roster.
std::vector<Member> members(const Connection& db);
std::vector<Member> removed_members(const Connection& db);
std::optional<Member> find_member(const Connection& db, std::string_view id);
bool is_removed(const Connection& db, std::string_view id);
// The members who are students, and the removed.
ClassList class_list(const Connection& db);
std::int64_t roster_size(const Connection& db);

// Also brings back one who was removed. An empty name or class leaves the one that is there.
void put_on_roster(const Connection& db, std::string_view id, std::string_view name,
                   std::string_view group);
// Also withdraws the code. A student's account and work stay.
void take_off_roster(const Connection& db, const Member& member);

// Moves the account with all its work to an ID that has none. The place on the roster moves too,
// unless both IDs have one and there is an account: `from` may then be a classmate's.
void correct_id(const Connection& db, const Member& from, std::string_view to);

// A one-time code lets its holder set the password of that ID. Empty means none.
std::string code_for(const Connection& db, std::string_view id);
void set_code(const Connection& db, std::string_view id, std::string_view code);

}  // namespace snakepit::store
