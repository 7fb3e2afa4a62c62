#pragma once

#include <cstdint>

#include "game/ruleset.h"
#include "store/database.h"

// What the teacher decides: the rules, the ladder and signing up.
namespace snakepit::store {

Rules course_rules(const Connection& db);
// With the settings that the course has, or last had, for that ruleset.
Rules rules_in_force(const Connection& db, const Ruleset& ruleset);
void set_course_rules(const Connection& db, const Rules& rules);

bool is_sign_up_open(const Connection& db);
void set_sign_up_open(const Connection& db, bool open);

bool is_ladder_on(const Connection& db);
void set_ladder_on(const Connection& db, bool on);

}  // namespace snakepit::store
