#pragma once

#include <string>
#include <string_view>

// Text as single characters, and the room that they take in a terminal.
namespace snakepit {

// From UTF-8. A byte that is not valid becomes U+FFFD.
std::u32string letters_of(std::string_view text);
std::string utf8_of(char32_t letter);
std::string utf8_of(std::u32string_view letters);

// Makes odd spaces plain, and drops the marks of no width that copying from a page brings along.
// Joiners stay, since some scripts need them.
std::string plain_spaces(std::string_view text);
// The same, and full-width digits, letters and signs become ASCII.
std::string narrowed(std::string_view text);

// In columns, whatever the locale: 0 for a combining mark, and -1 for a control character.
int width_of(char32_t letter);
int width_of(std::string_view text);

}  // namespace snakepit
