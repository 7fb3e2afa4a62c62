#pragma once

#include <cstdint>
#include "service/common/host.h"
#include "store/term/milestone_games.h"

namespace snakepit::service {

// All that a marking goes by, as it was when the marking began.
struct Heading {
  Assignment assignment;
  Rules rules;
  Scheme scheme;
  std::optional<std::int64_t> tournament;  // which gives the ranks

  // Throws InputError for one from a newer release.
  static Heading read(const store::Connection& db, std::int64_t assignment,
                      const std::string& text);

  // With the games that it has so far.
  store::Series series(const store::Connection& db, const std::string& account, int version,
                       const Milestone& milestone) const;
};

// As a marking that began now would store it.
Json present_heading(const store::Connection& db, const Assignment& assignment,
                     std::optional<std::int64_t> tournament);

}  // namespace snakepit::service
