#pragma once

#include <map>

#include <cstdint>
#include "store/database.h"
#include "store/job_state.h"

// Marks as records. Nothing here is changed once it is written, but a marking's state.
namespace snakepit::store {

// One run over the class for one assignment.
struct Marking {
  std::int64_t id = 0;
  std::int64_t assignment = 0;
  std::string teacher;
  std::int64_t created = 0;
  std::string heading;  // JSON: the rules, the scheme and the late policy as they were
  JobState state = JobState::running;
  std::string error{};
};

// `ranks` is JSON: those of its tournament, as they were.
std::int64_t add_marking(const Connection& db, const Marking& marking, std::string_view ranks);
std::string ranks_of(const Connection& db, std::int64_t marking);
std::optional<Marking> find_marking(const Connection& db, std::int64_t id);
std::optional<Marking> latest_marking(const Connection& db, std::int64_t assignment);
std::optional<Marking> latest_finished_marking(const Connection& db, std::int64_t assignment);
std::optional<Marking> next_running_marking(const Connection& db);
// Only one that is running.
void end_marking(const Connection& db, std::int64_t id, JobState state,
                 std::string_view error = "");

// A record is JSON: how one student's mark arose.
void add_mark(const Connection& db, std::int64_t marking, std::string_view account,
              std::string_view record);
std::map<std::string, std::string> marks_of(const Connection& db, std::int64_t marking);
// Empty if there is none.
std::string mark_of(const Connection& db, std::int64_t marking, std::string_view account);
std::int64_t count_marks(const Connection& db, std::int64_t marking);

// What a person has said of a student's mark. The latest stands, through later markings too.
struct Adjustment {
  std::int64_t id = 0;
  std::string account;
  std::int64_t at = 0;
  std::string author;
  std::optional<std::int64_t> hundredths;  // the mark in place of the one that was worked out
  std::string reason;
  std::string feedback;
  int out_of = 0;  // at the time

  std::optional<double> mark() const {
    return hundredths ? std::optional(static_cast<double>(*hundredths) / 100) : std::nullopt;
  }
};

void add_adjustment(const Connection& db, std::int64_t assignment, const Adjustment& adjustment);
// Oldest first. An empty account stands for all.
std::vector<Adjustment> adjustments_of(const Connection& db, std::int64_t assignment,
                                       std::string_view account = "");

// What students see: one marking, and the adjustments up to one.
struct Publication {
  std::int64_t marking = 0;  // 0 withdraws the marks
  std::int64_t last_adjustment = 0;
  std::int64_t at = 0;
};

// With all the adjustments so far.
void publish_marks(const Connection& db, std::int64_t assignment, std::int64_t marking,
                   std::int64_t at);
// None if they are not published, or withdrawn.
std::optional<Publication> publication_of(const Connection& db, std::int64_t assignment);

}  // namespace snakepit::store
