#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/snake_id.h"
#include "toolchain/source.h"

namespace snakepit::service {

// Such as "ID.c", for the name under which `owner` uploaded a file. Throws a Refusal that explains
// any ending that is not allowed, and any name other than this or a browser's "ID (1).c".
// One that is only tried, or not in C or C++, may have any name but another student's ID.
std::string checked_upload_name(std::string_view given, SnakeId owner,
                                std::span<const Language> allowed, bool only_tries = false);

// Throws a Refusal if a ZIP holds a bot in a language that is not allowed.
void check_language_inside(const Source& source, std::span<const Language> allowed);

}  // namespace snakepit::service
