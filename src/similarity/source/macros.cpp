#include "similarity/source/macros.h"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

namespace snakepit::similarity {
namespace {

using Token = std::string_view;
using Tokens = std::vector<Token>;

// A line that a comment or a backslash has joined to the next. It ends no directive.
constexpr Token kJoinedLine = " \n";

bool is_word_byte(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || (byte & 0x80) != 0;
}

bool is_blank(Token token) {
  return token[0] == ' ' || token[0] == '\t' || token[0] == '\n';
}

std::size_t token_length(std::string_view text) {
  std::size_t end = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (end < text.size() && text[end] != text[0] && text[end] != '\n')
      end += text[end] == '\\' ? 2U : 1U;
    if (end < text.size() && text[end] == text[0]) ++end;
  } else if (is_word_byte(text[0])) {
    const bool is_number = text[0] >= '0' && text[0] <= '9';
    while (end < text.size() && (is_word_byte(text[end]) || (is_number && text[end] == '\'')))
      ++end;
  }
  return std::min(end, text.size());
}

Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    std::size_t length = 2;
    if (text.starts_with("//")) {
      length = std::min(text.find('\n'), text.size());
    } else if (text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size() - 2) + 2;
      tokens.emplace_back(" ");
      const auto lines = std::ranges::count(text.substr(0, length), '\n');
      tokens.insert(tokens.end(), static_cast<std::size_t>(lines), kJoinedLine);
    } else if (text.starts_with("\\\n")) {
      tokens.push_back(kJoinedLine);
    } else if (text.starts_with("\u00A0")) {  // as the compiler takes it
      tokens.emplace_back(" ");
    } else {
      length = token_length(text);
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

// Splits "(a, f(b, c))" at the start of `tokens`. Gives how many tokens that took, or 0.
std::size_t read_arguments(std::span<const Token> tokens, std::vector<Tokens>& arguments) {
  constexpr std::size_t kLongestCall = 2000;
  int depth = 0;
  for (std::size_t index = 0; index < std::min(tokens.size(), kLongestCall); ++index) {
    const Token token = tokens[index];
    if (depth == 0 && token != "(" && !is_blank(token)) return 0;
    if (token == "(") ++depth;
    if (token == ")") --depth;
    if (token == ")" && depth == 0) return index + 1;
    if ((token == "(" || token == ",") && depth == 1) {
      arguments.emplace_back();
    } else if (depth > 0) {
      arguments.back().push_back(token.ends_with('\n') ? " " : token);
    }
  }
  return 0;
}

class MacroExpander {
 public:
  std::string run(std::span<const Token> tokens) {
    std::size_t code_start = 0;
    bool starts_line = true;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      if (starts_line && tokens[index] == "#") {
        add_code(tokens.subspan(code_start, index - code_start));
        code_start = index;
        while (code_start < tokens.size() && tokens[code_start] != "\n") ++code_start;
        const std::span directive = tokens.subspan(index + 1, code_start - index - 1);
        obey(directive);
        add_line_ends(directive);
        index = code_start;
      } else {
        starts_line = tokens[index] == "\n" || (starts_line && is_blank(tokens[index]));
      }
    }
    add_code(tokens.subspan(code_start));
    return std::move(text_);
  }

 private:
  struct Macro {
    bool has_parameters = false;
    Tokens parameters{};
    Tokens body{};
    bool is_in_use = false;
  };
  enum class Branch { taken, awaited, past };

  bool is_skipping() const { return !branches_.empty() && branches_.back() != Branch::taken; }

  void add_line_ends(std::span<const Token> tokens) {
    for (const Token token : tokens) {
      if (token.ends_with('\n')) text_ += '\n';
    }
  }

  void add_code(std::span<const Token> tokens) {
    is_skipping() ? add_line_ends(tokens) : expand(tokens, 0);
  }

  void expand(std::span<const Token> tokens, int depth) {
    constexpr int kDeepestMacro = 32;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const auto found =
          is_word_byte(tokens[index][0]) ? macros_.find(tokens[index]) : macros_.end();
      if (found == macros_.end() || found->second.is_in_use || depth > kDeepestMacro ||
          budget_ <= 0) {
        text_ += tokens[index];
        continue;
      }
      Macro& macro = found->second;
      std::vector<Tokens> arguments;
      const std::span rest = tokens.subspan(index + 1);
      const std::size_t used = macro.has_parameters ? read_arguments(rest, arguments) : 0;
      if (macro.has_parameters && used == 0) {
        text_ += tokens[index];
        budget_ -= 100;  // the search for its arguments may have been long
        continue;
      }
      macro.is_in_use = !macro.has_parameters;  // as in MIN(MIN(a, b), c)
      text_ += ' ';
      expand(filled_in(macro, arguments), depth + 1);
      text_ += ' ';
      macro.is_in_use = false;
      add_line_ends(rest.first(used));
      index += used;
    }
  }

  Tokens filled_in(const Macro& macro, const std::vector<Tokens>& arguments) {
    Tokens filled;
    for (const Token& token : macro.body) {
      const auto place = static_cast<std::size_t>(std::ranges::find(macro.parameters, token) -
                                                  macro.parameters.begin());
      const bool is_parameter = place < std::min(macro.parameters.size(), arguments.size());
      for (const Token part : is_parameter ? arguments[place] : std::span(&token, 1)) {
        budget_ -= std::ssize(part) + std::ssize(macro.parameters);
        if (budget_ > 0) filled.push_back(part);
      }
    }
    return filled;
  }

  void define(std::span<const Token> tokens) {
    Macro macro{.has_parameters = tokens.size() > 1 && tokens[1] == "("};
    std::vector<Tokens> parameters;
    const std::size_t used =
        macro.has_parameters ? read_arguments(tokens.subspan(1), parameters) : 0;
    for (const Tokens& parameter : parameters)
      std::ranges::remove_copy_if(parameter, std::back_inserter(macro.parameters), is_blank);
    for (const Token token : tokens.subspan(1 + used))
      macro.body.push_back(token.ends_with('\n') ? " " : token);
    macros_[tokens[0]] = std::move(macro);
  }

  // Only a name, a number or `defined` is worked out. Anything longer is taken to hold.
  bool holds(Tokens words) const {
    std::erase_if(words, [](Token word) { return word == "(" || word == ")"; });
    if (words.size() < 2) return true;
    if (words[0] == "ifdef" || words[0] == "ifndef")
      return macros_.contains(words[1]) == (words[0] == "ifdef");
    const bool is_negated = words[1] == "!";
    const std::span test = std::span(words).subspan(is_negated ? 2 : 1);
    if (test.size() == 2 && test[0] == "defined") return macros_.contains(test[1]) != is_negated;
    if (test.size() != 1) return true;
    const auto macro = macros_.find(test[0]);
    if (macro == macros_.end()) return (test[0][0] >= '1' && test[0][0] <= '9') != is_negated;
    const auto value = std::ranges::find_if_not(macro->second.body, is_blank);
    return (value == macro->second.body.end() || *value != "0") != is_negated;
  }

  void obey(std::span<const Token> directive) {
    Tokens words;
    std::ranges::remove_copy_if(directive, std::back_inserter(words), is_blank);
    if (words.empty()) return;
    if (words[0].starts_with("if")) {
      branches_.push_back(is_skipping()  ? Branch::past
                          : holds(words) ? Branch::taken
                                         : Branch::awaited);
    } else if (words[0].starts_with("el") && !branches_.empty()) {
      if (branches_.back() != Branch::awaited) {
        branches_.back() = Branch::past;
      } else if (holds(words)) {
        branches_.back() = Branch::taken;
      }
    } else if (words[0] == "endif" && !branches_.empty()) {
      branches_.pop_back();
    } else if (words.size() > 1 && !is_skipping()) {
      if (words[0] == "undef") macros_.erase(words[1]);
      if (words[0] != "define") return;
      const auto is_name = [&](Token token) { return token.data() == words[1].data(); };
      define({std::ranges::find_if(directive, is_name), directive.end()});
    }
  }

  std::map<Token, Macro> macros_;
  std::vector<Branch> branches_;
  std::string text_;
  std::ptrdiff_t budget_ = 1'000'000;  // bytes, since macros can double each other without end
};

}  // namespace

std::string expand_macros(std::string_view text) {
  return MacroExpander().run(tokens_of(text));
}

}  // namespace snakepit::similarity
