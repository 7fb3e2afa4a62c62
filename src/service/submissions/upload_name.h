#pragma once

#include <string>
#include <string_view>

#include "game/snake_id.h"

namespace snakepit::service {

// "ID.c" or "ID.cpp", for the name under which `owner` uploaded a file. Throws a Refusal that
// explains any name other than these or a browser's "ID (1).c".
// One that is only tried may have any name but another student's ID.
std::string checked_upload_name(std::string_view given, SnakeId owner, bool only_tries = false);

}  // namespace snakepit::service
