#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace snakepit {

// Turns a file as people save it (UTF-8, GBK, UTF-16 or UTF-32, with or without a byte-order mark,
// any line ends) into UTF-8 with "\n". Bytes that fit no encoding become U+FFFD.
std::string decode_text(std::string_view bytes);

// Replaces each byte that is not part of valid UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view bytes);

// Valid UTF-8 that cannot steer a terminal: controls other than "\n" and "\t" are spelled out.
std::string printable(std::string_view bytes);

// A printable excerpt on one line, in double quotes.
std::string quote(std::string_view bytes, std::size_t max_bytes = 60);

// The longest start of `text` within `max_bytes` that splits no character.
std::string_view cut_utf8(std::string_view text, std::size_t max_bytes);

std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
// "%41" becomes "A". Text in which a "%" starts no such code stays as it is.
std::string percent_decoded(std::string_view text);

// Of C or C++, roughly: it does not know strings.
std::string without_comments(std::string_view text);

// The lines without their "\n". A last "\n" starts no new line.
std::vector<std::string_view> split_lines(std::string_view text);

}  // namespace snakepit
