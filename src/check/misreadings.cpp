#include "check/misreadings.h"

#include <algorithm>
#include <cctype>

#include "core/text.h"

namespace snakepit {
namespace {

constexpr int kLongestStatement = 200;  // tokens that are looked at, so that no source takes long

// The first of `signs` from `first` on that is in no further brackets, or else `end`.
int find_sign(const Tokens& tokens, int first, int end,
              std::initializer_list<std::string_view> signs) {
  for (int index = first; index < std::min(end, first + kLongestStatement); ++index) {
    if (tokens[index].is_any_of(signs)) return index;
    index = std::max(index, tokens[index].partner);
  }
  return end;
}

bool has_sign(const Tokens& tokens, int first, int end,
              std::initializer_list<std::string_view> signs) {
  for (int index = first; index < std::min(end, first + kLongestStatement); ++index) {
    if (tokens[index].is_any_of(signs)) return true;
  }
  return false;
}

bool has_call(const Tokens& tokens, int first, int end) {
  for (int index = first; index < std::min(end, first + kLongestStatement); ++index) {
    if (tokens[index].kind == Token::Kind::name && tokens[index + 1] == "(") return true;
  }
  return false;
}

bool is_constant(const Tokens& tokens, int first, int end) {
  const Token& token = tokens[tokens[first] == "-" ? ++first : first];
  const auto is_lower = [](unsigned char letter) { return std::islower(letter) != 0; };
  return first + 1 == end &&
         (token.kind != Token::Kind::name || token.is_any_of({"true", "false"}) ||
          std::ranges::none_of(token.text, is_lower));
}

// `if (n = count())` and `while (p = p->next)` are old idioms. They keep a value that is then used.
bool is_surely_a_comparison(const Tokens& tokens, int first, int equals, int end) {
  const int value_end = find_sign(tokens, equals + 1, end, {"&&", "||"});
  if (is_constant(tokens, equals + 1, value_end)) return true;
  if (tokens[first - 2] != "if" || has_call(tokens, equals + 1, value_end)) return false;
  if (value_end < end || value_end == equals + 2) return true;
  if (has_sign(tokens, first, end, {"->", "++", "--"})) return false;
  const int guarded_end = tokens[end + 1] == "{" ? tokens[end + 1].partner
                                                 : find_sign(tokens, end + 1, tokens.size(), {";"});
  return equals > first + 1 || !has_sign(tokens, end + 1, guarded_end, {tokens[first].text});
}

class Reader {
 public:
  Reader(std::string_view text, const Tokens& tokens) : text_(text), tokens_(tokens) {}

  std::vector<Suspicion> read() {
    for (int index = 0; index < tokens_.size(); ++index) {
      if (tokens_[index] == "else" && tokens_[index + 1] == ";" && seems_guarded(index, index + 1))
        add_semicolon(index, index + 1);
      const int close = tokens_[index].partner;
      if (tokens_[index] != "(" || close < 0) continue;
      look_for_assignment(index, close);
      if (tokens_[index - 1].is_any_of({"if", "for", "while"}) && tokens_[close + 1] == ";")
        look_at_empty_statement(index - 1, close + 1);
    }
    return std::move(found_);
  }

 private:
  void add(Finding finding, int before, std::string_view sign) {
    const Token& token = tokens_[before];
    const std::optional<Severity> if_unreached =
        token.is_conditional ? std::nullopt : std::optional(finding.severity);
    found_.push_back({std::move(finding),
                      static_cast<std::size_t>(token.text.data() - text_.data()), sign,
                      if_unreached});
  }

  void look_for_assignment(int open, int end) {
    int first = open + 1;
    const Token& before = tokens_[open - 1];
    if (before == "for") {
      first = find_sign(tokens_, first, end, {";"}) + 1;
      end = find_sign(tokens_, first, end, {";"});
    }
    const bool is_whole_test = before.is_any_of({"if", "while", "for"});
    const bool is_part =
        before.kind == Token::Kind::sign &&
        (before.is_any_of({"&&", "||"}) || tokens_[end + 1].is_any_of({"&&", "||", "?"}));
    const int equals = find_sign(tokens_, first, end, {"=", ",", ";"});
    if ((!is_whole_test && !is_part) || equals >= end || tokens_[equals] != "=" ||
        find_sign(tokens_, equals, end, {",", ";"}) < end)
      return;
    const Token& second = tokens_[first + 1];
    const bool declares =
        tokens_[first].kind == Token::Kind::name &&
        (second.kind == Token::Kind::name || second.is_any_of({"*", "&", "<", "::"}));
    // `a > b && (best = a)` may be meant, and so may `found && (done = 1)` where it is no test.
    const bool is_sure = is_whole_test ? is_surely_a_comparison(tokens_, first, equals, end)
                                       : is_constant(tokens_, equals + 1, end) && is_in_test(open);
    if (declares || (!is_sure && !is_whole_test)) return;
    const std::string code = quote(tokens_.between(first, end - 1));
    add({"assignment", is_sure ? Severity::bug : Severity::advice, tokens_[equals].line,
         tr("{} stores a value in {} and compares nothing; to compare, write ==.",
            "{} 是给 {} 赋值，并没有比较；比较是否相等要写 ==。", code,
            printable(cut_utf8(tokens_.between(first, equals - 1), 60)))},
        first, ",");
  }

  bool is_in_test(int open) const {
    for (int index = open - 1; index > std::max(open - kLongestStatement, 0); --index) {
      if (tokens_[index].partner > open) return tokens_[index - 1].is_any_of({"if", "while"});
    }
    return false;
  }

  // Whether what follows is laid out as the statement's body.
  bool seems_guarded(int keyword, int semicolon) const {
    const Token& next = tokens_[semicolon + 1];
    return next == "{" ||
           (next.starts_line && next != "}" && next.indent > tokens_[keyword].indent);
  }

  bool ends_do_loop(int keyword) const {
    if (tokens_[keyword - 1] == "}") return tokens_[tokens_[keyword - 1].partner - 1] == "do";
    for (int index = keyword - 2; index >= std::max(keyword - kLongestStatement, 0); --index) {
      if (tokens_[index].is_any_of({"do", ";"})) return tokens_[index] == "do";
    }
    return false;
  }

  void look_at_empty_statement(int keyword, int semicolon) {
    const Token& word = tokens_[keyword];
    if (tokens_[semicolon].starts_line || tokens_[semicolon + 1] == "else" ||
        (word == "while" && ends_do_loop(keyword)))
      return;
    const bool does_something = has_call(tokens_, keyword + 1, semicolon) ||
                                has_sign(tokens_, keyword, semicolon, {"=", "++", "--", ">>"});
    // As in `for (i = 0; i < n; i++);`, which finds nothing out.
    const int test = find_sign(tokens_, keyword + 2, semicolon, {";"}) + 1;
    const bool only_counts = word == "for" && tokens_[test + 1].is_any_of({"<", "<="}) &&
                             tokens_[test + 3] == ";" && test + 7 == semicolon &&
                             has_sign(tokens_, test, semicolon, {"++"});
    const bool has_body_beside =
        !tokens_[semicolon + 1].starts_line && tokens_[semicolon + 1] != "}";
    if (seems_guarded(keyword, semicolon) || only_counts || (word != "for" && !does_something) ||
        (word == "if" && has_body_beside))
      add_semicolon(keyword, semicolon);
  }

  void add_semicolon(int keyword, int semicolon) {
    const Token& word = tokens_[keyword];
    add({"semicolon", Severity::bug, tokens_[semicolon].line,
         word.is_any_of({"if", "else"})
             ? tr("The ; ends this {}, so the code after it always runs; remove the ;.",
                  "这个分号结束了 {}，所以它后面的代码总是会执行；请删掉分号。", word.text)
             : tr("The ; is the whole body of this {} loop, so the code after it is not repeated; "
                  "remove the ;.",
                  "这个分号成了 {} 循环的整个循环体，所以它后面的代码不会被重复执行；请删掉分号。",
                  word.text)},
        semicolon, "");
  }

  std::string_view text_;
  const Tokens& tokens_;
  std::vector<Suspicion> found_;
};

}  // namespace

std::vector<Suspicion> misreadings_in(std::string_view text, const Tokens& tokens) {
  return Reader(text, tokens).read();
}

}  // namespace snakepit
