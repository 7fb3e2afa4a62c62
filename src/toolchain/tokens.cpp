#include "toolchain/tokens.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace snakepit {
namespace {

bool is_foreign(char letter) {
  return static_cast<unsigned char>(letter) >= 0x80;
}

bool is_in_word(char letter) {
  return !is_foreign(letter) && (std::isalnum(letter) != 0 || letter == '_');
}

bool starts_number(std::string_view rest) {
  const std::size_t digit = rest.size() > 1 && rest[0] == '.' ? 1 : 0;
  return rest[digit] >= '0' && rest[digit] <= '9';
}

// Of white space or a comment, other than the end of a line.
std::size_t blank_length(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
  if (rest.starts_with("\\\n")) return 2;
  return rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\f' ? 1 : 0;
}

int indent_of(std::string_view line) {
  int width = 0;
  for (const char letter : line.substr(0, line.find_first_not_of(" \t")))
    width += letter == '\t' ? 4 - width % 4 : 1;
  return width;
}

}  // namespace

Token first_token(std::string_view rest) {
  std::size_t end = 1;
  const auto take = [&](Token::Kind kind, auto goes_on) {
    while (end < rest.size() && goes_on(rest[end])) ++end;
    return Token{kind, rest.substr(0, end)};
  };
  if (is_foreign(rest[0])) return take(Token::Kind::foreign, is_foreign);
  if (starts_number(rest)) {
    return take(Token::Kind::number, [&](char letter) {
      const bool is_exponent_sign =
          (letter == '-' || letter == '+') && (rest[end - 1] | ' ') == 'e';
      return is_in_word(letter) || letter == '.' || letter == '\'' || is_exponent_sign;
    });
  }
  if (is_in_word(rest[0])) return take(Token::Kind::name, is_in_word);
  if (rest[0] == '"' || rest[0] == '\'') {
    while (end < rest.size() && rest[end] != rest[0] && rest[end] != '\n')
      end += rest[end] == '\\' ? 2 : 1;
    return {Token::Kind::text,
            rest.substr(0, end < rest.size() && rest[end] != '\n' ? end + 1 : end)};
  }
  constexpr auto kLongSigns = std::to_array<std::string_view>(
      {"<<=", ">>=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "->",
       "::",  "<<",  ">>", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="});
  for (const std::string_view sign : kLongSigns) {
    if (rest.starts_with(sign)) return {Token::Kind::sign, rest.substr(0, sign.size())};
  }
  return {Token::Kind::sign, rest.substr(0, 1)};
}

bool Token::is_any_of(std::initializer_list<std::string_view> texts) const {
  return std::ranges::find(texts, text) != texts.end();
}

Tokens::Tokens(std::string_view source) {
  int line = 1;
  int indent = indent_of(source);
  int conditions = 0;
  std::size_t line_start = 0;
  bool starts_line = true;
  bool in_directive = false;
  for (std::size_t offset = 0; offset < source.size();) {
    const std::string_view rest = source.substr(offset);
    std::size_t length = std::max<std::size_t>(blank_length(rest), 1);
    if (rest[0] == '\n') {
      starts_line = true;
      in_directive = false;
    } else if (rest[0] == '#' && starts_line) {
      starts_line = false;
      in_directive = true;
      directives_.emplace_back();
    } else if (blank_length(rest) == 0) {
      Token token = first_token(rest);
      length = token.text.size();
      token.line = line;
      token.column = static_cast<int>(offset - line_start) + 1;
      token.indent = indent;
      token.starts_line = std::exchange(starts_line, false);
      token.is_conditional = conditions > 0;
      if (in_directive && directives_.back().empty())
        conditions += token.text.starts_with("if") ? 1 : token == "endif" ? -1 : 0;
      (in_directive ? directives_.back() : code_).push_back(token);
    }
    for (const std::size_t end = offset + length; offset < end;) {
      if (source[offset++] != '\n') continue;
      ++line;
      line_start = offset;
      indent = indent_of(source.substr(offset));
    }
  }
  pair_brackets();
}

// Each kind by itself, so that one missing bracket spoils only its own.
void Tokens::pair_brackets() {
  for (const std::string_view pair : {"()", "[]", "{}"}) {
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < code_.size(); ++index) {
      if (code_[index] == pair.substr(0, 1)) open.push_back(index);
      if (code_[index] != pair.substr(1) || open.empty()) continue;
      code_[index].partner = static_cast<int>(open.back());
      code_[open.back()].partner = static_cast<int>(index);
      open.pop_back();
    }
  }
}

const Token& Tokens::operator[](int index) const {
  static const Token none;
  return index >= 0 && index < size() ? code_[static_cast<std::size_t>(index)] : none;
}

int Tokens::at(int line, int column) const {
  const auto is_before = [&](const Token& token) {
    return token.line < line ||
           (token.line == line && token.column + std::ssize(token.text) <= column);
  };
  return static_cast<int>(std::ranges::partition_point(code_, is_before) - code_.begin());
}

std::string_view Tokens::between(int first, int last) const {
  if (first < 0 || last >= size() || first > last) return "";
  return {(*this)[first].text.begin(), (*this)[last].text.end()};
}

bool Tokens::has(std::string_view text) const {
  const auto is_in = [&](const std::vector<Token>& tokens) {
    return std::ranges::find(tokens, text, &Token::text) != tokens.end();
  };
  return is_in(code_) || std::ranges::any_of(directives_, is_in);
}

}  // namespace snakepit
