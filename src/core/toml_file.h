#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace snakepit {

// A TOML file in any encoding. Throws an InputError with `file_name` and the line.
toml::table parse_toml(std::string_view bytes, std::string_view file_name);

// A string of such a table, as it was written.
std::string toml_text(std::string_view text);
// In lower case, and with "_" for "-".
std::string toml_key(const toml::key& key);
// FILE:LINE:COLUMN
std::string place_of(std::string_view file_name, const toml::source_region& source);

}  // namespace snakepit
