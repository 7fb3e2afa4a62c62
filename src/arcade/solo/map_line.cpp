#include "arcade/solo/map_line.h"

#include <algorithm>
#include <charconv>

#include "core/letters.h"
#include "core/text.h"

namespace snakepit::solo {
namespace {

// A Chinese input method gives these for digits, letters and the minus sign.
std::string narrowed(std::u32string letters) {
  constexpr char32_t kFullWidthShift = U'！' - U'!';
  for (char32_t& letter : letters) {
    if (letter >= U'！' && letter <= U'～') letter -= kFullWidthShift;
  }
  return ascii_lower(utf8_of(letters));
}

// A comma between words separates them. One with blanks on both sides is a glyph.
bool separates(std::u32string_view letters, std::size_t at) {
  const auto blank_at = [&](std::size_t place) {
    return place >= letters.size() || is_blank(letters[place]);
  };
  if (blank_at(at)) return true;
  const bool is_comma = std::u32string_view(U",;，").find(letters[at]) != std::u32string_view::npos;
  return is_comma && !(blank_at(at - 1) && blank_at(at + 1));
}

}  // namespace

bool is_blank(char32_t letter) {
  return letter == ' ' || letter == '\t' || letter == U'\u00a0' || letter == U'\u3000';
}

Glyph safe_glyph(char32_t letter, Place place, Findings& notes) {
  if (letter == '\t') return ' ';
  if (width_of(letter) > 0) return letter;
  notes.add(place, "U+{:04X} cannot be drawn, and shows as ?", "U+{:04X} 无法显示，改用 ? 代替",
            static_cast<unsigned>(letter));
  return '?';
}

MapLine::MapLine(std::string_view text, int number, LoadedMap& loaded)
    : number_(number), loaded_(loaded) {
  constexpr std::size_t kMaxLineBytes = kKilobyte;  // only a comment can be longer
  const std::u32string letters = letters_of(cut_utf8(text, kMaxLineBytes));
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (separates(letters, at)) continue;
    if (at == 0 || separates(letters, at - 1)) words_.push_back({U"", static_cast<int>(at + 1)});
    words_.back().letters += letters[at];
  }
  if (words_.empty()) words_.push_back({U"", 1});
}

char MapLine::command() const {
  const std::string word = narrowed(words_[0].letters);
  return word.size() == 1 ? word[0] : '\0';
}

Place MapLine::place(std::size_t word) const {
  if (word < words_.size()) return {number_, words_[word].column};
  return {number_, words_.back().column + static_cast<int>(words_.back().letters.size())};
}

std::string MapLine::text(std::size_t word) const {
  return quote(utf8_of(words_[word].letters), 20);
}

void MapLine::drop_comment(std::size_t first_word) {
  for (std::size_t word = first_word; word < words_.size(); ++word) {
    if (words_[word].letters.starts_with('#')) words_.resize(word);
  }
}

bool MapLine::has(std::initializer_list<std::size_t> counts, std::string_view form) {
  if (std::ranges::count(counts, count()) > 0) return true;
  loaded_.errors.add(place(std::min(count(), std::max(counts)) + 1), "this line must be: {}",
                     "这一行的格式应为：{}", form);
  return false;
}

std::optional<int> MapLine::value(std::size_t word) const {
  const std::string digits = narrowed(words_[word].letters);
  const char* const end = digits.data() + digits.size();
  int number = 0;
  const auto parsed = std::from_chars(digits.data(), end, number);
  return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<int> MapLine::number(std::size_t word, int least, int most, const Message& what) {
  const std::optional<int> number = value(word);
  if (number && *number >= least && *number <= most) return number;
  loaded_.errors.add(place(word), "{} must be a number from {} to {}, not {}",
                     "{}必须是 {} 到 {} 的整数，而不是 {}", what, least, most, text(word));
  return std::nullopt;
}

std::optional<Cell> MapLine::cell(std::size_t word) {
  static const Message kRow{"off the board: a row", "超出棋盘：行号"};
  static const Message kColumn{"off the board: a column", "超出棋盘：列号"};
  static const Message kAny{"a row or column", "行号或列号"};
  const Torus size = loaded_.map.size;
  const std::optional<int> row = number(word, 0, size.rows - 1, is_number(word) ? kRow : kAny);
  const std::optional<int> column =
      number(word + 1, 0, size.columns - 1, is_number(word + 1) ? kColumn : kAny);
  return row && column ? std::optional(Cell(*row, *column)) : std::nullopt;
}

bool MapLine::is_no_cell(std::size_t word) const {
  return value(word).value_or(0) < 0 && value(word + 1).value_or(0) < 0;
}

std::optional<Glyph> MapLine::glyph(std::size_t word) {
  const std::u32string_view letters = words_[word].letters;
  // An emoji or an accent comes with marks of no width.
  if (std::ranges::all_of(letters.substr(1), [](char32_t mark) { return width_of(mark) == 0; })) {
    return safe_glyph(letters[0], place(word), loaded_.notes);
  }
  loaded_.errors.add(place(word), "one character must stand here, not {}",
                     "这里只能是一个字符，而不是 {}", text(word));
  return std::nullopt;
}

std::optional<Heading> MapLine::heading(std::size_t word) {
  constexpr std::array kAnticlockwise{Heading::up, Heading::left, Heading::down, Heading::right};
  const std::string name = narrowed(words_[word].letters);
  for (std::size_t number = 0; number < kAnticlockwise.size(); ++number) {
    const Heading heading = kAnticlockwise[number];
    if (name == name_of(heading) || name == std::to_string(number)) return heading;
  }
  loaded_.errors.add(place(word), "a heading is 0 up, 1 left, 2 down or 3 right, not {}",
                     "方向只能是 0 上、1 左、2 下、3 右，而不是 {}", text(word));
  return std::nullopt;
}

}  // namespace snakepit::solo
