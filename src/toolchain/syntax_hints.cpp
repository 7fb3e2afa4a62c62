#include "toolchain/syntax_hints.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/text.h"

namespace snakepit {
namespace {

struct Complaint {
  const Tokens& tokens;
  std::string_view words;
  int line;
  int at;  // the token that it points to

  bool says(std::initializer_list<std::string_view> parts) const {
    return std::ranges::any_of(parts, [&](auto part) { return words.find(part) != words.npos; });
  }
  // gcc often notices that a line lacks its end only at the start of the next.
  int line_before() const { return tokens[at - 1].line > 0 ? tokens[at - 1].line : line; }
};

constexpr auto kFullWidth = std::to_array<std::array<std::string_view, 2>>(
    {{"；", ";"}, {"，", ","}, {"（", "("}, {"）", ")"},    {"“", "\""}, {"”", "\""},
     {"‘", "'"},  {"’", "'"},  {"【", "["}, {"】", "]"},    {"［", "["}, {"］", "]"},
     {"｛", "{"}, {"｝", "}"}, {"：", ":"}, {"！", "!"},    {"？", "?"}, {"＝", "="},
     {"《", "<"}, {"》", ">"}, {"＜", "<"}, {"＞", ">"},    {"。", "."}, {"－", "-"},
     {"＋", "+"}, {"％", "%"}, {"＆", "&"}, {"\u3000", " "}});

// gcc takes most Chinese for a name, so its own complaint may be of anything, even on the next
// line.
std::optional<Hint> foreign_text(const Complaint& error) {
  const Tokens& tokens = error.tokens;
  const int last = tokens.at(error.line + 1, 1);
  for (int index = std::max(std::min(tokens.at(error.line, 1), error.at - 1), 0); index < last;
       ++index) {
    const Token& token = tokens[index];
    if (token.kind != Token::Kind::foreign) continue;
    for (const auto& [wide, narrow] : kFullWidth) {
      if (token.text != wide && !token.text.starts_with(wide)) continue;
      return Hint{token.line,
                  tr("“{}” is a full-width (Chinese) sign; switch the input method to English, and "
                     "type “{}” in its place.",
                     "“{}”是全角（中文）符号；请把输入法切换到英文，改为输入“{}”。", wide, narrow)};
    }
    if (std::abs(index - error.at) > 1 && !error.says({"\\U", "\\u", "stray"})) continue;
    return Hint{
        token.line,
        tr("{} stands outside a comment or a string; put // before it, or remove it.",
           "{} 写在了注释和字符串之外；请在它前面加上 //，或者把它删掉。", quote(token.text))};
  }
  return std::nullopt;
}

// The first block that the indentation leaves before its "}" comes.
int unclosed_block(const Tokens& tokens) {
  std::vector<int> open;
  const auto indent_of_block = [&](int brace) {  // its head may take several lines
    return tokens[tokens[brace - 1] == ")" && !tokens[brace].starts_line ? tokens[brace - 1].partner
                                                                         : brace]
        .indent;
  };
  for (int index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const bool is_label = token.is_any_of({"case", "default"}) || tokens[index + 1] == ":";
    if (token.starts_line && !open.empty() && !is_label &&
        token.indent < indent_of_block(open.back()) + (token == "}" ? 0 : 1))
      return open.back();
    if (token == "{") open.push_back(index);
    if (token == "}" && !open.empty()) open.pop_back();
  }
  return open.empty() ? -1 : open.back();
}

std::optional<Hint> unbalanced_braces(const Complaint& error) {
  int surplus = 0;
  for (int index = 0; index < error.tokens.size(); ++index)
    surplus += error.tokens[index] == "{" ? 1 : error.tokens[index] == "}" ? -1 : 0;
  if (surplus > 0 && error.says({"at end of input", "definition is not allowed", "before 'else'",
                                 "without a previous"})) {
    return Hint{error.tokens[unclosed_block(error.tokens)].line,
                {"A } is missing: going by the indentation, the { on this line is never closed.",
                 "少了一个 }：从缩进看，这一行的 { 没有对应的 }。"}};
  }
  if (surplus < 0 && error.says({"expected identifier", "expected declaration",
                                 "expected unqualified-id", "expected constructor"})) {
    return Hint{
        error.tokens[error.at] == "}" ? error.line : error.line_before(),
        {"The function has ended here already: there is one } too many, or a { is missing above.",
         "函数到这里已经结束了：多了一个 }，或者前面少了一个 {。"}};
  }
  return std::nullopt;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t changed = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal =
          std::exchange(row[column], std::min({changed, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

// The linker suggests none.
std::string_view function_like(std::string_view name, const Tokens& tokens) {
  constexpr std::size_t kLongestName = 40;
  std::vector<std::string_view> known{"printf", "scanf", "fprintf", "memset", "abs",
                                      "sqrt",   "rand",  "srand",   "malloc"};
  for (int index = 0; index < tokens.size(); ++index) {
    const std::string_view other = tokens[index].text;
    if (tokens[index + 1] == "(" && tokens[tokens[index + 1].partner + 1] == "{" &&
        !tokens[index].is_any_of({"if", "for", "while", "switch", name}) &&
        other.size() < kLongestName)
      known.push_back(other);
  }
  const auto distance = [&](std::string_view other) {
    return edit_distance(ascii_lower(name.substr(0, kLongestName)), ascii_lower(other));
  };
  const std::string_view best = std::ranges::min(known, {}, distance);
  return distance(best) <= (name.size() > 4 ? 2U : 1U) ? best : "";
}

std::optional<Hint> unknown_name(const Complaint& error) {
  const bool is_linkers = error.says({"undefined reference"});
  if (!is_linkers && !error.says({"undeclared", "was not declared", "unknown type name",
                                  "does not name a type", "has no member"}))
    return std::nullopt;
  const std::size_t suggestion = error.words.find("did you mean");
  const std::string_view name = first_quoted(
      error.words.substr(error.says({"member named"}) ? error.words.find("member named") : 0));
  const std::string_view meant = is_linkers ? function_like(name, error.tokens)
                                 : suggestion == std::string_view::npos
                                     ? ""
                                     : first_quoted(error.words.substr(suggestion));
  if (!meant.empty()) {
    return Hint{error.line, tr("Nothing is called {} here; did you mean {}?",
                               "这里没有叫 {} 的东西；你是不是想写 {}？", name, meant)};
  }
  return Hint{
      error.line,
      is_linkers
          ? tr("The function {} is called here, but is not written anywhere; check its spelling.",
               "这里调用了函数 {}，但哪里都没有定义它；请检查拼写。", name)
          : tr("{} is not declared here; check its spelling, and that it is declared above this "
               "line and not inside another block.",
               "{} 在这里没有声明；请检查拼写，并确认它声明在这一行之前，而且不在别的 {{ }} 里面。",
               name)};
}

std::optional<Hint> missing_sign(const Complaint& error) {
  if (error.says({"missing terminating"}))
    return Hint{error.line,
                {"A quote is opened on this line and not closed.", "这一行的引号没有闭合。"}};
  if (error.says({"lvalue required as left operand"})) {
    return Hint{error.line,
                {"The left side of this = is not a variable; to compare, write ==.",
                 "这个 = 的左边不是变量；比较是否相等要写 ==。"}};
  }
  if (error.says({"'else' without a previous"})) {
    return Hint{error.line,
                {"This else has no if: look for a ; right after the if (…) above, or for missing { "
                 "} around several statements.",
                 "这个 else 没有对应的 if：请检查上面的 if (…) "
                 "后面是否多了分号，或者几条语句是否忘了用 { } 括起来。"}};
  }
  if (!error.words.starts_with("expected")) return std::nullopt;
  const std::string_view wanted =
      error.words.substr(0, std::min(error.words.find(" before"), error.words.find(" after")));
  if (wanted == "expected ')'" || wanted == "expected ']'") {
    return Hint{error.line_before(),
                tr("A {0} or a comma is missing on this line; count its brackets.",
                   "这一行少了 {0} 或逗号；请数一数括号。", first_quoted(wanted))};
  }
  const bool ends_line = error.tokens[error.at].starts_line;
  if (wanted.find("';'") == wanted.npos && !(ends_line && wanted == "expected initializer"))
    return std::nullopt;
  if (ends_line)
    return Hint{error.line_before(),
                {"A ; is missing at the end of this line.", "这一行的末尾少了分号 ;。"}};
  const Token& next = error.tokens[error.at];
  if (next.is_any_of({")", "]"}) && next.partner < 0)
    return Hint{error.line, tr("This line has one {} too many.", "这一行多了一个 {}。", next.text)};
  return Hint{error.line,
              tr("A ; is missing before {}.", "{} 的前面少了分号 ;。", quote(next.text))};
}

}  // namespace

std::optional<Hint> explain(const Diagnostic& error, const Tokens& tokens) {
  const Complaint complaint{tokens, error.message, error.line, tokens.at(error.line, error.column)};
  for (const auto explainer : {foreign_text, unbalanced_braces, unknown_name, missing_sign}) {
    if (std::optional<Hint> hint = explainer(complaint)) return hint;
  }
  return std::nullopt;
}

}  // namespace snakepit
