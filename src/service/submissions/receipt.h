#pragma once

#include "core/json.h"
#include "course/assignment.h"
#include "store/versions.h"

namespace snakepit::service {

// A version's stored report, in one language: warnings, or an error with its places and hints.
Json report_json(const std::string& stored, bool in_chinese);

Json protocol_json(const Source& source);

// When the server received a version, its hash, and whether it is the one to be graded.
Json receipt_json(const store::Connection& db, const std::string& account,
                  const store::Version& version, const Assignment& assignment);

}  // namespace snakepit::service
