#include "core/letters.h"

#include <algorithm>
#include <bit>
#include <clocale>
#include <cwchar>

#include "core/text.h"

namespace snakepit {

std::u32string letters_of(std::string_view text) {
  std::u32string letters;
  for (const char each : valid_utf8(text)) {
    const auto byte = static_cast<unsigned char>(each);
    const int marker_bits = std::countl_one(byte);
    const char32_t bits = byte & (0x7FU >> marker_bits);
    if (marker_bits == 1) {
      letters.back() = letters.back() << 6U | bits;
    } else {
      letters += bits;
    }
  }
  return letters;
}

std::string utf8_of(char32_t letter) {
  if (letter < 0x80) return {static_cast<char>(letter)};
  const unsigned more = letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
  std::string text{static_cast<char>(0xFF80U >> more | letter >> 6 * more)};
  for (unsigned left = more; left-- > 0;) {
    text += static_cast<char>(0x80U | (letter >> 6 * left & 0x3FU));
  }
  return text;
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
