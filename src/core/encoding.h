#pragma once

#include <string>
#include <string_view>

// Bytes into UTF-8. Whole files go through decode_text, and names through core/names.h.
namespace snakepit {

inline constexpr std::string_view kReplacementMark = "\uFFFD";

bool is_utf8(std::string_view bytes);
// Whether a byte-order mark, or the zeros of UTF-16, tell the encoding.
bool shows_its_encoding(std::string_view bytes);

// These turn what does not fit into U+FFFD. `encoding` is iconv's name for it.
std::string from_encoding(std::string_view bytes, const char* encoding);
std::string from_utf16(std::string_view little_endian);
// What is not GBK is taken as damaged UTF-8.
std::string from_gbk(std::string_view bytes);
// From any encoding that decode_text names, with its line ends as they are.
std::string to_utf8(std::string_view bytes);

}  // namespace snakepit
