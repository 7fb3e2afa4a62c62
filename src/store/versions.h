#pragma once

#include <cstdint>

#include "arena/snake_id.h"
#include "sandbox/source.h"
#include "store/database.h"
#include "store/plan.h"

// Every file that an account has uploaded, and which of them plays.
namespace snakepit::store {

struct Version {
  int number = 0;  // from 1, for each account
  std::string rules;
  std::string file_name;
  bool compiled = false;
  std::int64_t created = 0;
  std::string report;  // JSON: what the compiler or the trial game found
};

// One that compiled becomes the active version of its ruleset, as of when it was created. Returns
// its number.
int add_version(const Connection& db, std::string_view account, const Version& version,
                std::string_view source);
void set_report(const Connection& db, std::string_view account, int number,
                std::string_view report);

// Oldest first, and without their reports.
std::vector<Version> versions_of(const Connection& db, std::string_view account,
                                 std::string_view rules);
std::optional<Version> find_version(const Connection& db, std::string_view account, int number);
// Whether it exists, compiled, and is for that ruleset.
bool can_play(const Connection& db, std::string_view account, int number, std::string_view rules);
// Of a version that exists.
Source source_of(const Connection& db, std::string_view account, int number);
std::int64_t source_bytes_of(const Connection& db, std::string_view account);

std::optional<int> active_version(const Connection& db, std::string_view account,
                                  std::string_view rules);
void set_active_version(const Connection& db, std::string_view account, const Version& version,
                        std::int64_t at);

struct ActiveBot {
  std::string account;
  std::string name;  // from the roster
  int version = 0;
  std::int64_t created = 0;
  SnakeId snake;

  PlannedSeat seat() const { return {snake, "", account, version}; }
};

std::vector<ActiveBot> active_bots(const Connection& db, std::string_view rules);

}  // namespace snakepit::store
