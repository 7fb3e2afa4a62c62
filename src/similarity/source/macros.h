#pragma once

#include <string>
#include <string_view>

namespace snakepit::similarity {

// C or C++ without comments, directives and what `#if` leaves out, and with its own macros
// expanded. Each line keeps its number. No header is read, so no source can name a file of ours.
std::string expand_macros(std::string_view text);

}  // namespace snakepit::similarity
