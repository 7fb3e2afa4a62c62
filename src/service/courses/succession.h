#pragma once

#include <cstdint>

#include "service/common/host.h"

// A course moves from a ruleset to the one that replaces it.
namespace snakepit::service {

// Null if no ruleset replaces this one.
const Ruleset* successor_of(std::string_view ruleset);

// One that has been replaced is offered only to a course that has used it.
bool is_offered(const store::Connection& db, const Ruleset& ruleset);

// Before `carry_over`: builds the versions whose form of input is not yet known.
void decide_protocols(Host& host, std::string_view ruleset);

// Switches `shown` to `to`, and with it the other assignments of its ruleset that still take work.
// Their deadlines, and all versions, are copied, so whatever counted before counts now. Returns how
// many students and teachers have bots.
int carry_over(const store::Connection& db, const Assignment& shown, std::string_view to,
               std::int64_t now);

}  // namespace snakepit::service
