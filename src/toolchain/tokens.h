#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace snakepit {

struct Token {
  // `text` is a string or a character in quotes, and `foreign` a run of anything but ASCII.
  enum class Kind : std::uint8_t { name, number, text, sign, foreign, end };

  Kind kind = Kind::end;
  std::string_view text{};
  int line = 0;
  int column = 0;  // in bytes, from 1
  int indent = 0;  // of its line, with a tab as 4
  bool starts_line = false;
  bool is_conditional = false;  // it stands between an #if and its #endif
  int partner = -1;             // of a bracket that has one

  bool is_any_of(std::initializer_list<std::string_view> texts) const;
  bool operator==(std::string_view other) const { return text == other; }
};

// Its kind and text only. `rest` starts with neither a space nor a comment.
Token first_token(std::string_view rest);

// The words of a C or C++ source as its writer sees them: macros are not expanded. It refers to the
// source.
class Tokens {
 public:
  explicit Tokens(std::string_view source);

  // Of the code, without the directives. Outside it, the token is of the kind `end`.
  const Token& operator[](int index) const;
  int size() const { return static_cast<int>(code_.size()); }
  // Each without its "#".
  const std::vector<std::vector<Token>>& directives() const { return directives_; }

  // The token that covers a place, or else the next one.
  int at(int line, int column) const;
  // The source from one token to another, with both.
  std::string_view between(int first, int last) const;
  bool has(std::string_view text) const;

 private:
  void pair_brackets();

  std::vector<Token> code_;
  std::vector<std::vector<Token>> directives_;
};

}  // namespace snakepit
