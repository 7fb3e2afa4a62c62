#include "coach/tune_marks.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"
#include "toolchain/tokens.h"

namespace snakepit::coach {
namespace {

constexpr double kLargestBound = 1e9;
constexpr double kNarrowestRange = 1e-6;
constexpr double kLeastSteps = 50;  // in a range of fractions
constexpr std::size_t kMaxMistakes = 10;
constexpr std::size_t kMaxCommentBytes = 1000;  // that are searched for a mark
constexpr std::size_t kNowhere = std::string_view::npos;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_in_word(char letter) {
  return is_digit(letter) || letter == '_' || ((letter | 32) >= 'a' && (letter | 32) <= 'z');
}

// One line of the source, taken apart.
struct SourceLine {
  std::vector<std::string_view> tokens{};  // words, numbers and signs
  std::string comment{};
};

bool is_number(std::string_view token) {
  return is_digit(token[0]) || (token.size() > 1 && token[0] == '.' && is_digit(token[1]));
}

SourceLine take_apart(std::string_view rest, bool& is_in_comment) {
  SourceLine line;
  while (!rest.empty()) {
    std::size_t length = 1;
    if (is_in_comment) {
      const std::size_t end = rest.find("*/");
      line.comment.append(rest.substr(0, end)).push_back(' ');
      is_in_comment = end == kNowhere;
      length = is_in_comment ? rest.size() : end + 2;
    } else if (rest.starts_with("//")) {
      line.comment += rest.substr(2);
      break;
    } else if (rest.starts_with("/*")) {
      is_in_comment = true;
      length = 2;
    } else if (rest[0] != ' ' && rest[0] != '\t') {
      length = first_token(rest).text.size();
      line.tokens.push_back(rest.substr(0, length));
    }
    rest.remove_prefix(length);
  }
  return line;
}

// In lower case and ASCII, however an input method wrote it.
std::string plain_comment(std::string_view comment) {
  std::string plain = ascii_lower(narrowed(cut_utf8(comment, kMaxCommentBytes)));
  constexpr auto kSpellings =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"调参", " tune "},
                                                                    {"。", "."},
                                                                    {"…", ".."},
                                                                    {"到", ".."},
                                                                    {"至", ".."},
                                                                    {"〜", ".."},
                                                                    {"—", "-"},
                                                                    {"–", "-"},
                                                                    {"−", "-"},
                                                                    {"【", "["},
                                                                    {"、", ","},
                                                                    {"\t", " "}});
  for (const auto& [from, to] : kSpellings) plain = replace_all(plain, from, to);
  return plain;
}

void skip(std::string_view& rest, std::string_view letters) {
  rest.remove_prefix(std::min(rest.find_first_not_of(letters), rest.size()));
}

struct Bound {
  double value = 0;
  bool has_point = false;
};

std::optional<Bound> take_bound(std::string_view& rest) {
  skip(rest, " +");
  const std::string_view digits = rest.substr(0, rest.find(".."));
  Bound bound;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), bound.value);
  if (error != std::errc() || !std::isfinite(bound.value)) return std::nullopt;
  const std::string_view taken(digits.begin(), end);
  bound.has_point = (taken.find('.') != kNowhere && !taken.ends_with('.')) ||
                    bound.value != std::floor(bound.value);
  rest.remove_prefix(taken.size());
  skip(rest, "ful");
  return bound;
}

using Range = std::pair<Bound, Bound>;

std::optional<Range> range_in(std::string_view rest) {
  skip(rest, " :=[(");
  if (rest.starts_with("from")) rest.remove_prefix(4);
  const std::optional<Bound> low = take_bound(rest);
  skip(rest, " ");
  if (!low || rest.empty()) return std::nullopt;
  if (rest.starts_with("to")) {
    rest.remove_prefix(2);
  } else if (rest.starts_with("..")) {
    skip(rest, ".");
  } else if (std::string_view("~-,").find(rest[0]) != kNowhere) {
    rest.remove_prefix(1);
  } else {
    return std::nullopt;
  }
  const std::optional<Bound> high = take_bound(rest);
  if (!high) return std::nullopt;
  return low->value <= high->value ? Range(*low, *high) : Range(*high, *low);
}

// None for a comment that only speaks of tuning, or a marked line that is commented out.
std::optional<Range> mark_of(const SourceLine& line) {
  constexpr std::string_view kWord = "tune";
  const std::string comment = plain_comment(line.comment);
  for (std::size_t at = comment.find(kWord); at != kNowhere; at = comment.find(kWord, at + 1)) {
    const bool is_first = comment.find_first_not_of(" /*!<@") == at;
    if ((at > 0 && is_in_word(comment[at - 1])) || (line.tokens.empty() && !is_first)) continue;
    std::string_view rest = std::string_view(comment).substr(at + kWord.size());
    if (std::optional<Range> range = range_in(rest)) return range;
    skip(rest, " :=[(-");
    const bool is_meant =
        rest.empty() ? is_first && !line.tokens.empty()
                     : is_digit(rest[0]) ||
                           (is_first && rest.find("..") != kNowhere && !trim(rest).ends_with(".."));
    if (is_meant) {
      throw InputError({"write the range as two numbers, such as: tune 0..10",
                        "请把范围写成两个数，例如：tune 0..10"});
    }
  }
  return std::nullopt;
}

// An index in brackets counts only where the line has no other number.
std::size_t place_of_number(const std::vector<std::string_view>& tokens) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (is_number(tokens[at])) places.push_back(at);
  }
  if (places.empty()) {
    throw InputError({"the mark must be on the same line as the number that it tunes",
                      "标记必须和要调的数写在同一行"});
  }
  if (places.size() > 1)
    std::erase_if(places, [&](std::size_t at) { return at > 0 && tokens[at - 1] == "["; });
  if (places.size() != 1) {
    throw InputError({"this line has several numbers; give the one to tune a #define of its own",
                      "这一行有好几个数；请为要调的那个数单独写一行 #define"});
  }
  return places[0];
}

// Fills in the value and the suffix, and returns whether it is written as a fraction.
bool read_literal(std::string_view token, Constant& constant) {
  std::string digits = ascii_lower(replace_all(token, "'", ""));
  const bool is_hex = digits.starts_with("0x");
  const std::size_t kept = digits.find_last_not_of(is_hex ? "ul" : "ful") + 1;
  constant.suffix = token.substr(token.size() - (digits.size() - kept));
  digits.resize(kept);
  const bool is_fraction = !is_hex && digits.find_first_of(".e") != kNowhere;
  const std::string_view number = std::string_view(digits).substr(is_hex ? 2 : 0);
  std::int64_t whole = 0;
  const int base = is_hex ? 16 : digits.starts_with('0') ? 8 : 10;
  const auto [end, error] = is_fraction
                                ? std::from_chars(number.begin(), number.end(), constant.value)
                                : std::from_chars(number.begin(), number.end(), whole, base);
  if (error != std::errc() || end != number.end())
    throw InputError(tr("{} is not a number that can be tuned", "{} 不是可以调的数", quote(token)));
  if (!is_fraction) constant.value = static_cast<double>(whole);
  return is_fraction;
}

void set_steps(Constant& constant, const Range& range, bool is_fraction) {
  const double low = range.first.value;
  const double high = range.second.value;
  if (std::max(-low, high) > kLargestBound) {
    throw InputError({"the range must lie between -1000000000 and 1000000000",
                      "范围必须在 -1000000000 到 1000000000 之间"});
  }
  if (high - low >= kNarrowestRange) {
    if (is_fraction) {
      constant.decimals =
          std::max(static_cast<int>(std::ceil(std::log10(kLeastSteps / (high - low)))), 1);
    }
    const double scale = std::pow(10, constant.decimals);
    constant.least = std::llround(std::ceil(low * scale - kNarrowestRange));
    constant.most = std::llround(std::floor(high * scale + kNarrowestRange));
  }
  if (constant.least >= constant.most) {
    throw InputError({"the range is too narrow: it must hold two values at least",
                      "范围太窄：里面至少要有两个可取的值"});
  }
}

Constant constant_in(std::string_view text, const SourceLine& line, const Range& range) {
  const std::vector<std::string_view>& tokens = line.tokens;
  const auto has = [&](auto... words) { return ((std::ranges::count(tokens, words) > 0) || ...); };
  const std::size_t place = place_of_number(tokens);
  const bool is_macro = place > 2 && tokens[0] == "#" && tokens[1] == "define";
  Constant constant;
  const bool is_written_as_fraction = read_literal(tokens[place], constant);

  std::size_t first = place;
  if (place > 0 && tokens[place - 1] == "-") {
    const std::string_view before = place > 1 ? tokens[place - 2] : "(";
    const bool subtracts = is_in_word(before.back()) || before == ")" || before == "]";
    if (!subtracts || before == "return" || (is_macro && place == 4)) --first;
  }
  if (first < place) constant.value = -constant.value;
  constant.offset = static_cast<std::size_t>(tokens[first].data() - text.data());
  constant.written = std::string(tokens[first].begin(), tokens[place].end());

  if (is_macro) {
    constant.name = tokens[2];
  } else if (first > 1 && tokens[first - 1] == "=" && is_in_word(tokens[first - 2][0])) {
    constant.name = tokens[first - 2];
  }
  const bool wants_fraction =
      range.first.has_point || range.second.has_point || has("double", "float");
  set_steps(constant, range,
            is_written_as_fraction || (wants_fraction && constant.suffix.empty() &&
                                       !has("int", "long", "short", "unsigned", "enum")));
  return constant;
}

}  // namespace

double Constant::value_at(std::int64_t step) const {
  return static_cast<double>(step) / std::pow(10, decimals);
}

std::string Constant::spelling_of(double other) const {
  return other == value ? written : fmt::format("{:.{}f}{}", other, decimals, suffix);
}

TuneMarks read_tune_marks(std::string_view text) {
  TuneMarks marks;
  bool is_in_comment = false;
  int number = 0;
  for (const std::string_view whole : split_lines(text)) {
    ++number;
    const SourceLine line = take_apart(whole, is_in_comment);
    if (line.comment.empty()) continue;
    try {
      const std::optional<Range> range = mark_of(line);
      if (!range) continue;
      Constant constant = constant_in(text, line, *range);
      constant.line = number;
      if (marks.constants.size() == kMaxTunedConstants) {
        throw InputError(tr("at most {} numbers can be tuned at once", "一次最多只能调 {} 个数",
                            kMaxTunedConstants));
      }
      marks.constants.push_back(std::move(constant));
    } catch (const InputError& error) {
      marks.mistakes.push_back(
          {number, tr("Line {}: {}.", "第 {} 行：{}。", number, error.message())});
      if (marks.mistakes.size() == kMaxMistakes) break;
    }
  }
  return marks;
}

std::string with_values(std::string_view text, std::span<const Constant> constants,
                        std::span<const double> values) {
  std::string changed(text);
  for (std::size_t index = constants.size(); index-- > 0;) {
    const Constant& constant = constants[index];
    std::string spelling = constant.spelling_of(values[index]);
    const char before = constant.offset == 0 ? ' ' : text[constant.offset - 1];
    if (before == '-' && spelling[0] == '-') spelling.insert(0, " ");  // or it would be "--"
    if (is_in_word(before) && spelling[0] != '-') spelling.insert(0, " ");
    changed.replace(constant.offset, constant.written.size(), spelling);
  }
  return changed;
}

}  // namespace snakepit::coach
