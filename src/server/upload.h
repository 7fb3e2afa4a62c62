#pragma once

#include "server/route.h"

namespace snakepit::server {

// Compiles an uploaded file, stores it as a version whether or not it compiled, and tries it.
Response upload(const Call& call);

// A version's stored report, in one language: warnings, or an error with its places and hints.
Json report_json(const std::string& stored, bool in_chinese);

}  // namespace snakepit::server
