#pragma once

#include <cstdint>

#include "game/snake_id.h"
#include "store/database.h"
#include "store/plan.h"
#include "toolchain/source.h"

// Every file that an account has uploaded, and which of them plays.
namespace snakepit::store {

struct Version {
  int number = 0;  // from 1, for each account
  std::string rules;
  std::string file_name;
  bool compiled = false;     // not while it is queued
  std::int64_t created = 0;  // when the server had received it
  std::string report;        // JSON: what the compiler or the trial game found
  bool is_queued = false;
  std::string label{};
  // When it was first put forward to count. None while it is only tried.
  std::optional<std::int64_t> handed_in = created;

  // The ID that it was handed in under, and so looks for on the board.
  SnakeId snake() const { return SnakeId::find_in(file_name).value(); }
};

// A version that waits for the compiler.
struct Build {
  std::int64_t id = 0;
  std::string account;
  int number = 0;
};

// It is queued. If it is handed in and compiles, it is active as of when it was created, unless
// another has been chosen since.
Build add_version(const Connection& db, std::string_view account, const Version& version,
                  const Source& source);
// Oldest first.
std::vector<Build> queued_builds(const Connection& db);
std::optional<Build> find_build(const Connection& db, std::int64_t id);
// Its ID is 0 if the version is not queued.
Build build_of(const Connection& db, std::string_view account, int number);
void finish_build(const Connection& db, const Build& build, bool compiled, std::string_view report);
// Unless it has one.
void set_protocol(const Connection& db, std::string_view account, int number,
                  std::string_view protocol);
void set_report(const Connection& db, std::string_view account, int number,
                std::string_view report);
void set_label(const Connection& db, std::string_view account, int number, std::string_view label);

// Oldest first, and without their reports.
std::vector<Version> versions_of(const Connection& db, std::string_view account,
                                 std::string_view rules);
// The same, less those that are only tried.
std::vector<Version> uploads_of(const Connection& db, std::string_view account,
                                std::string_view rules);
// Those with the source's name and bytes, and its protocol if it has one. The active one is first,
// and then the newest.
std::vector<Version> versions_like(const Connection& db, std::string_view account,
                                   std::string_view rules, const Source& source);
std::optional<Version> find_version(const Connection& db, std::string_view account, int number);
// Whether it exists, compiled, and is for that ruleset.
bool can_play(const Connection& db, std::string_view account, int number, std::string_view rules);
// These two are of a version that exists.
PlannedSeat seat_of(const Connection& db, std::string_view account, int number);
Source source_of(const Connection& db, std::string_view account, int number);
std::int64_t source_bytes_of(const Connection& db, std::string_view account);

std::optional<int> active_version(const Connection& db, std::string_view account,
                                  std::string_view rules);
// Of one that is queued, this takes effect when it compiles.
void set_active_version(const Connection& db, std::string_view account, const Version& version,
                        std::int64_t at);

struct Activation {
  int version = 0;
  std::int64_t at = 0;
};
// The last upload, handing in or going back, whether or not that version compiles.
std::optional<Activation> last_activation(const Connection& db, std::string_view account,
                                          std::string_view rules);

// The one that its owner last uploaded, tried or went back to. It decides nothing about what
// counts.
std::optional<int> last_version(const Connection& db, std::string_view account,
                                std::string_view rules);
void set_last_version(const Connection& db, std::string_view account, int number);

struct ActiveBot {
  std::string account;
  std::string name;  // from the roster
  int version = 0;
  std::int64_t created = 0;
  SnakeId snake;
  std::string group;  // the class

  PlannedSeat seat() const { return {snake, "", account, version}; }
};

// Without those of students who were taken off the roster.
std::vector<ActiveBot> active_bots(const Connection& db, std::string_view rules);

}  // namespace snakepit::store
