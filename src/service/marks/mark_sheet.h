#pragma once

#include <cstdint>
#include "core/json.h"
#include "service/marks/heading.h"
#include "store/term/markings.h"

namespace snakepit::service {

// The marks as one reader sees them.
struct MarkSheet {
  store::Marking marking;
  Heading heading;
  std::map<std::string, store::Adjustment> adjustments;  // the one that stands for each student
  std::int64_t last_adjustment = 0;

  // None if nothing is marked, or published. With a student, it has only their adjustments.
  static std::optional<MarkSheet> latest(const store::Connection& db, std::int64_t assignment,
                                         std::string_view student = "");
  static std::optional<MarkSheet> published(const store::Connection& db, std::int64_t assignment,
                                            std::string_view student);

  int out_of() const { return heading.scheme.out_of(); }
  // `record` is null for a student who joined after the marking.
  std::optional<double> mark(const std::string& student, const Json& record) const;
  // Whether students see just this.
  bool is_published(const store::Connection& db) const;
  // It began before the deadline.
  bool is_trial() const {
    return heading.assignment.deadline.value_or(INT64_MAX) >= marking.created;
  }
  // Whether the assignment, its rules or its tournament's sheet has changed since.
  bool has_other_terms(const store::Connection& db) const;
};

// Whether other versions would be marked now, as after an extension.
bool has_other_work(const store::Connection& db, const std::string& student,
                    const Assignment& assignment, const Json& record);

// An empty text is null.
Json parse_record(const std::string& text);

}  // namespace snakepit::service
