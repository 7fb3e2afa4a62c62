#pragma once

#include <cstdint>

#include "arena/ruleset.h"
#include "store/database.h"

// What the teacher decides: the rules, and who may sign up.
namespace snakepit::store {

Rules course_rules(const Connection& db);
// With the settings that the course has, or last had, for that ruleset.
Rules rules_in_force(const Connection& db, const Ruleset& ruleset);
void set_course_rules(const Connection& db, const Rules& rules);

bool is_sign_up_open(const Connection& db);
void set_sign_up_open(const Connection& db, bool open);

bool is_ladder_on(const Connection& db);
void set_ladder_on(const Connection& db, bool on);

// Someone who is on the roster, has an account, or both.
struct Member {
  std::string id;
  std::string name;
  std::string code;  // empty if none is waiting to be used
  bool has_account = false;
  bool is_teacher = false;
  std::string group;  // the class
};

std::vector<Member> members(const Connection& db);
std::int64_t roster_size(const Connection& db);
// An empty name or class leaves the one that is there.
void put_on_roster(const Connection& db, std::string_view id, std::string_view name,
                   std::string_view group);
// Also withdraws the code. Returns whether the ID was there.
bool take_off_roster(const Connection& db, std::string_view id);

// A one-time code lets its holder set the password of that ID. Empty means none.
std::string code_for(const Connection& db, std::string_view id);
void set_code(const Connection& db, std::string_view id, std::string_view code);

}  // namespace snakepit::store
