#include "arcade/solo/dictionary.h"

#include <algorithm>

#include "arcade/solo/shipped.h"
#include "core/text.h"

namespace snakepit::solo {

const std::vector<Word>& all_words() {
  static const std::vector<Word> kWords = [] {
    std::vector<Word> words;
    for (const std::string_view line : split_lines(word_list())) {
      const std::size_t tab = line.find('\t');
      words.push_back({line.substr(0, tab), line.substr(tab + 1)});
    }
    return words;
  }();
  return kWords;
}

std::optional<Word> finished_word(std::string_view eaten, Spelling spelling) {
  for (std::size_t length = std::min(eaten.size(), kLongestWord); length > 0; --length) {
    std::string letters(eaten.substr(eaten.size() - length));
    if (spelling == Spelling::backwards) std::ranges::reverse(letters);
    const auto found = std::ranges::lower_bound(all_words(), letters, {}, &Word::spelling);
    if (found != all_words().end() && found->spelling == letters) return *found;
  }
  return std::nullopt;
}

}  // namespace snakepit::solo
