#include "core/toml_file.h"

#include <algorithm>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

// Asked whether one of these is a space, toml++ 3.3 has undefined behaviour.
bool trips_parser(char32_t letter) {
  return (letter >= 0xA1 && letter <= 0x499) || (letter >= 0x2C5E && letter <= 0x3057) ||
         (letter >= 0xFB26 && letter <= 0xFEFE);
}

// So the parser gets private letters in their place.
constexpr char32_t kPrivatePlane = 0xF0000;

std::string disguised(std::string_view text) {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (trips_parser(letter)) letter += kPrivatePlane;
  }
  return utf8_of(letters);
}

// The parser recurses once for each part of a dotted key, with no limit of its own.
void refuse_oversized(std::string_view text, std::string_view file_name) {
  constexpr std::ptrdiff_t kMost = 1000;
  if (std::ranges::count(text, '.') > kMost || std::ranges::count(text, '=') > kMost) {
    throw InputError(tr("{}: such a file has at most {} dots and {} settings",
                        "{}：这类文件最多只能有 {} 个点号和 {} 项设置", file_name, kMost, kMost));
  }
}

}  // namespace

std::string toml_text(std::string_view text) {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (letter > kPrivatePlane && trips_parser(letter - kPrivatePlane)) letter -= kPrivatePlane;
  }
  return utf8_of(letters);
}

std::string place_of(std::string_view file_name, const toml::source_region& source) {
  return fmt::format("{}:{}:{}", file_name, source.begin.line, source.begin.column);
}

std::string toml_key(const toml::key& key) {
  return replace_all(ascii_lower(toml_text(key.str())), "-", "_");
}

toml::table parse_toml(std::string_view bytes, std::string_view file_name) {
  const std::string text = decode_text(bytes);
  if (trim(text).empty())
    throw InputError(tr("{}: the file is empty; was it saved?",
                        "{}：文件是空的；是不是还没有保存？", file_name));
  refuse_oversized(text, file_name);
  try {
    return toml::parse(disguised(text));
  } catch (const toml::parse_error& error) {
    const std::vector<std::string_view> lines = split_lines(text);
    const std::size_t line = error.source().begin.line;
    throw InputError(tr("{}: not valid TOML: {}{}", "{}：不是有效的 TOML：{}{}",
                        place_of(file_name, error.source()), toml_text(error.description()),
                        line - 1 < lines.size()
                            ? tr(", in {}", "，出错的一行是 {}", quote(lines[line - 1]))
                            : Message{}));
  }
}

}  // namespace snakepit
