#include "core/letters.h"

#include <glib.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>

#include "core/text.h"

namespace snakepit {

std::u32string letters_of(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::u32string letters;
  for (const char* at = valid.data(); at < valid.data() + valid.size(); at = g_utf8_next_char(at))
    letters += static_cast<char32_t>(g_utf8_get_char(at));
  return letters;
}

std::string utf8_of(char32_t letter) {
  std::array<char, 6> bytes{};
  return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(letter, bytes.data()))};
}

std::string utf8_of(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) text += utf8_of(letter);
  return text;
}

int width_of(char32_t letter) {
  if (letter < 0xA0) return letter >= ' ' && letter < 0x7F ? 1 : -1;
  static auto* const kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const usual = uselocale(kUnicode);
  const int width = wcwidth(static_cast<wchar_t>(letter));
  uselocale(usual);
  return width;
}

int width_of(std::string_view text) {
  int width = 0;
  for (const char32_t letter : letters_of(text)) width += std::max(width_of(letter), 0);
  return width;
}

std::string plain_spaces(std::string_view text) {
  std::u32string letters = letters_of(text);
  std::erase_if(letters, [](char32_t letter) {
    return letter == 0x200B || letter == 0x200E || letter == 0x200F ||
           (letter >= 0x202A && letter <= 0x202E) || letter == 0x2060 || letter == 0xFEFF;
  });
  for (char32_t& letter : letters) {
    if (letter == 0xA0 || letter == 0x2009 || letter == 0x202F || letter == 0x3000) letter = ' ';
  }
  return utf8_of(letters);
}

std::string narrowed(std::string_view text) {
  std::u32string letters = letters_of(plain_spaces(text));
  for (char32_t& letter : letters) {
    if (letter >= U'！' && letter <= U'～') letter = letter - U'！' + U'!';
  }
  return utf8_of(letters);
}

}  // namespace snakepit
