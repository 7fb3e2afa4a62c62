#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakepit::solo {

struct Word {
  std::string_view spelling;
  std::string_view meaning;  // in Chinese
};

// How WordSnake reads its tail.
enum class Spelling : std::uint8_t {
  backwards,  // from the tail toward the head, so "cat" is eaten as t, a, c
  forwards,
};

inline constexpr std::size_t kLongestWord = 14;

// The CET-4 words, in order.
const std::vector<Word>& all_words();

// The longest word that ends with the last of the letters, which are in the order eaten.
std::optional<Word> finished_word(std::string_view eaten, Spelling spelling);

}  // namespace snakepit::solo
