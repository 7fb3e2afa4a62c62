#pragma once

#include <cstdint>

#include "game/ruleset.h"
#include "store/database.h"

// What the teacher decides: the rules, the languages, the ladder and signing up.
namespace snakepit::store {

// With the settings that the course has for that ruleset. Throws InputError if there is none such.
Rules rules_in_force(const Connection& db, std::string_view ruleset);
void set_rules(const Connection& db, const Rules& rules);

// Both may be empty.
struct Title {
  std::string name;
  std::string term;
};
Title course_title(const Connection& db);
void set_course_title(const Connection& db, const Title& title);

// A course whose term is over is read-only.
bool is_closed(const Connection& db);
void set_closed(const Connection& db, bool closed);
// A build, a tournament or a marking.
bool has_grading_under_way(const Connection& db);

bool is_sign_up_open(const Connection& db);
void set_sign_up_open(const Connection& db, bool open);

// The names of the toolchains that students may upload for. "zip" is one.
std::vector<std::string> allowed_languages(const Connection& db);
void set_allowed_languages(const Connection& db, const std::vector<std::string>& names);

// Each is HOST or HOST:PORT. A student's web bot is called only there.
std::vector<std::string> bot_hosts(const Connection& db);
void set_bot_hosts(const Connection& db, const std::vector<std::string>& hosts);

bool is_ladder_on(const Connection& db);
void set_ladder_on(const Connection& db, bool on);

// Whether no student may change their name or colour for the stage.
bool are_looks_locked(const Connection& db);
void set_looks_locked(const Connection& db, bool locked);

}  // namespace snakepit::store
