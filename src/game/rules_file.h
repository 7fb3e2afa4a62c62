#pragma once

#include <string>
#include <string_view>

#include "game/ruleset.h"

namespace snakepit {

// Reads a TOML rules file, in any encoding. Throws an InputError with `file_name` and the line.
Rules parse_rules_file(std::string_view bytes, std::string_view file_name);

// A rules file that sets everything, with a comment on each setting.
std::string rules_file_text(const Rules& rules);

}  // namespace snakepit
