#pragma once

#include "service/common/host.h"

// What a teacher lets students upload.
namespace snakepit::service {

// Adds the keys "languages" and, for a teacher, "bot_hosts".
void describe_languages(Host& host, const Caller& caller, const Ruleset& game, Json& course);

// From the same keys, where the body has them. Throws InputError.
void change_languages(const store::Connection& db, const JsonField& body);

}  // namespace snakepit::service
