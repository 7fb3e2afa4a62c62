// uchardet and ICU take all such GBK for UTF-8, and "Müller" for Latin-1. This asks instead whether
// the UTF-8 reading spells words: that of 郑伟 is a Hebrew accent and a Greek letter.

#include "core/names.h"

#include <algorithm>
#include <array>

#include "core/encoding.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

// From the weakest evidence to the strongest.
enum class Reading { either, rather_gbk, utf8, gbk };

constexpr char32_t kFirstOfThreeBytes = 0x800;

struct LetterRange {
  char32_t first;
  char32_t last;

  bool holds(char32_t letter) const { return letter >= first && letter <= last; }
};

struct Alphabet {
  LetterRange capitals;  // empty if it has none
  LetterRange small;
  std::u32string_view more_small{};
};

constexpr LetterRange kLatinAndSigns{0xA0, 0x1B0};
constexpr LetterRange kLatinAccents{0x300, 0x328};  // macOS writes them apart
constexpr std::array kAlphabets{
    Alphabet{{U'Ά', U'Ϋ'}, {U'ά', U'ώ'}},               // Greek
    Alphabet{{U'Ѐ', U'Я'}, {U'а', U'џ'}, U"ңүұөӣҳҷһ"},  // Cyrillic
    Alphabet{{U'Ա', U'Ֆ'}, {U'ա', U'և'}},               // Armenian
    Alphabet{{1, 0}, {0x5D0, 0x5EA}},                   // Hebrew
    Alphabet{{1, 0}, {0x621, 0x64A}},                   // Arabic
};

bool is_beyond_ascii(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80;
}

// Of GB2312, which has the characters of nearly all names.
bool is_common_chinese(std::string_view run) {
  return run.size() % 2 == 0 && std::ranges::all_of(run, [](char byte) {
           return static_cast<unsigned char>(byte) >= 0xA1;
         });
}

// In one alphabet, and written as a name or longer than a Chinese one.
bool is_foreign_word(std::u32string_view letters) {
  constexpr std::size_t kLongestChineseName = 3;
  return std::ranges::any_of(kAlphabets, [&](const Alphabet& alphabet) {
    const auto is_capital = [&](char32_t letter) { return alphabet.capitals.holds(letter); };
    const auto is_small = [&](char32_t letter) {
      return alphabet.small.holds(letter) || alphabet.more_small.find(letter) != letters.npos;
    };
    // Of two letters, 韦伟 and 肖芯 are far likelier than what they spell. Ян is a name.
    const bool is_name = is_capital(letters[0]) && (letters.size() > 2 || letters[0] == U'Я');
    const bool starts_well = is_name || alphabet.capitals.last == 0 || letters.size() == 1 ||
                             letters.size() > kLongestChineseName;
    return starts_well && (is_capital(letters[0]) || is_small(letters[0])) &&
           std::ranges::all_of(letters.substr(1), is_small);
  });
}

// `run` is valid UTF-8 with no ASCII in it. `neighbours` counts the ASCII letters that touch it.
Reading reading_of_run(std::string_view run, std::size_t neighbours) {
  const std::u32string letters = letters_of(run);
  const auto is_latin = [](char32_t letter) {
    return kLatinAndSigns.holds(letter) || kLatinAccents.holds(letter);
  };
  const bool are_latin = std::ranges::all_of(letters, is_latin);
  if (letters.size() > 1 && letters[0] >= kFirstOfThreeBytes) return Reading::utf8;
  if (are_latin && neighbours > 0) return neighbours > 1 ? Reading::utf8 : Reading::either;
  if (letters.size() == 1 && neighbours > 0) return Reading::either;
  if (is_foreign_word(letters))
    return letters.size() > 1 && !is_common_chinese(run) ? Reading::utf8 : Reading::either;
  const bool is_one_sign = are_latin && letters.find_first_not_of(letters[0]) == letters.npos;
  const bool are_short = std::ranges::max(letters) < kFirstOfThreeBytes;
  return are_short && !is_one_sign && is_common_chinese(run) ? Reading::rather_gbk
                                                             : Reading::either;
}

Reading reading_of(std::string_view piece) {
  if (!is_utf8(piece)) return Reading::gbk;
  const auto is_no_letter = [](char byte) {
    return (byte < 'a' || byte > 'z') && (byte < 'A' || byte > 'Z');
  };
  Reading reading = Reading::either;
  for (auto start = std::ranges::find_if(piece, is_beyond_ascii); start != piece.end();) {
    const auto end = std::find_if_not(start, piece.end(), is_beyond_ascii);
    const auto before =
        std::find_if(std::reverse_iterator(start), piece.rend(), is_no_letter).base();
    const auto after = std::find_if(end, piece.end(), is_no_letter);
    const auto neighbours = static_cast<std::size_t>((start - before) + (after - end));
    reading = std::max(reading, reading_of_run({start, end}, neighbours));
    start = std::find_if(end, piece.end(), is_beyond_ascii);
  }
  return reading;
}

// Each piece keeps the separator that ends it, which is never part of a GBK character.
template <typename Visit>
void visit_pieces(std::string_view text, char separator, Visit visit) {
  while (!text.empty()) {
    const std::size_t size = std::min(text.find(separator), text.size() - 1) + 1;
    visit(text.substr(0, size));
    text.remove_prefix(size);
  }
}

// A piece that is surely UTF-8 stays so among GBK, since a folder may be filled from anywhere.
std::vector<std::string> decode_together(std::span<const std::string> texts, char separator) {
  Reading strongest = Reading::either;
  for (const std::string& text : texts) {
    visit_pieces(text, separator, [&](std::string_view piece) {
      strongest = std::max(strongest, reading_of(piece));
    });
  }
  if (strongest == Reading::either || strongest == Reading::utf8)
    return {texts.begin(), texts.end()};
  std::vector<std::string> decoded;
  for (const std::string& text : texts) {
    std::string& each = decoded.emplace_back();
    visit_pieces(text, separator, [&](std::string_view piece) {
      const bool stays =
          std::ranges::none_of(piece, is_beyond_ascii) || reading_of(piece) == Reading::utf8;
      each += stays ? std::string(piece) : from_gbk(piece);
    });
  }
  return decoded;
}

}  // namespace

std::vector<std::string> decode_names(std::span<const std::string> raw) {
  return decode_together(raw, '/');
}

std::string decode_list(std::string_view bytes) {
  if (shows_its_encoding(bytes)) return decode_text(bytes);
  return decode_text(decode_together(std::array{std::string(bytes)}, '\n')[0]);
}

}  // namespace snakepit
