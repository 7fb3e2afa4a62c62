#pragma once

#include <optional>

#include "arcade/solo/map_file.h"

namespace snakepit::solo {

// A line of words in a map file. A word that will not do becomes an error, and gives none.
class MapLine {
 public:
  MapLine(std::string_view text, int number, LoadedMap& loaded);

  // The first word in lower case, if it is a single letter.
  char command() const;
  // After the command.
  std::size_t count() const { return words_.size() - 1; }
  Place place(std::size_t word = 0) const;
  std::string text(std::size_t word) const;
  bool is_number(std::size_t word) const { return value(word).has_value(); }

  // Drops a comment that starts at `first_word` or later.
  void drop_comment(std::size_t first_word);
  // Whether the count of words is one of these.
  bool has(std::initializer_list<std::size_t> counts, std::string_view form);

  std::optional<int> number(std::size_t word, int least, int most, const Message& what);
  std::optional<Cell> cell(std::size_t word);
  // Two negative numbers.
  bool is_no_cell(std::size_t word) const;
  std::optional<Glyph> glyph(std::size_t word);
  std::optional<Heading> heading(std::size_t word);

 private:
  struct Word {
    std::u32string letters;
    int column;
  };

  std::optional<int> value(std::size_t word) const;

  int number_;
  LoadedMap& loaded_;
  std::vector<Word> words_;
};

bool is_blank(char32_t letter);

// `letter`, or a question mark and a note if a terminal must not be given it.
Glyph safe_glyph(char32_t letter, Place place, Findings& notes);

}  // namespace snakepit::solo
