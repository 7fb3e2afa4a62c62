#pragma once

#include <cstdint>
#include <vector>

#include "course/milestones.h"

// An assignment, and the arithmetic of its mark.
namespace snakepit {

using Deadline = std::optional<std::int64_t>;  // in Unix seconds

struct LatePolicy {
  int days = 0;      // after which nothing more counts
  int percent = 10;  // lost for each day that has begun

  // 0 if `at` is in time.
  static int days_late(Deadline deadline, std::int64_t at);
  // The last second at which work is taken.
  std::int64_t closes(Deadline deadline) const;
  int penalty(int days_late) const { return std::min(100, days_late * percent); }
};

// What gives points.
struct Scheme {
  std::vector<Milestone> milestones{};
  int rank_points = 100;

  int out_of() const;
};

// The keys "milestones" and "rank_points". Throws InputError.
Scheme read_scheme(const JsonField& field, const Rules& rules);
Json scheme_json(const Scheme& scheme);

struct Assignment {
  std::int64_t id = 0;
  std::string name{};   // empty until the teacher gives one
  std::string rules{};  // the ruleset's name
  Deadline deadline{};
  LatePolicy late{};
  int weight = 100;
  std::string scheme = R"({"milestones":[],"rank_points":100})";  // as `scheme_json` wrote it
  std::int64_t secret = 0;  // from which its held-back seeds follow
  std::string own_rules{};  // JSON; empty while it shares the course's settings
};

// To the two decimals that gradebooks keep.
double rounded_mark(double mark);

// A tournament's grades as percentages of the rank's points. Empty unless all are numbers up to 100
// and one is at least 50, since a scale of five or ten points means something else.
std::vector<double> as_percentages(std::span<const std::string> grades);
// Otherwise the first gets all, and each rank below gets one `of`th less.
double rank_share(int rank, int of);

}  // namespace snakepit
