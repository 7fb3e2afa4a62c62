#include "check/windows_habits.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace snakepit {
namespace {

// The numbers that names are given by a #define or a `const`.
class Constants {
 public:
  explicit Constants(const Tokens& tokens) {
    for (const std::vector<Token>& line : tokens.directives()) {
      if (line.size() == 3 && line[0] == "define") values_[line[1].text] = value_of(line[2]);
    }
    for (int index = 0; index < tokens.size(); ++index) {
      if (tokens[index].is_any_of({"const", "constexpr"}) && tokens[index + 3] == "=" &&
          tokens[index + 5] == ";")
        values_[tokens[index + 2].text] = value_of(tokens[index + 4]);
    }
  }

  // 0 for what is no number.
  double value_of(const Token& token) const {
    if (token.kind == Token::Kind::number)
      return std::strtod(std::string(token.text).c_str(), nullptr);
    const auto found = values_.find(token.text);
    return found == values_.end() ? 0 : found->second;
  }

 private:
  std::map<std::string_view, double> values_;
};

// What one statement, or one clause of a `for`, has in it.
struct Clause {
  int rand_line = 0;
  int clock_line = 0;
  bool scales_by_32767 = false;
  bool compares = false;
  double largest = 0;
};

Finding rand_advice(int line) {
  return {"rand-max",
          Severity::advice,
          line,
          {"Here rand() goes up to 2147483647, and not to 32767 as on Windows; write RAND_MAX, or "
           "use rand() % n.",
           "在这里 rand() 最大是 2147483647，而不是 Windows 上的 32767；请写 RAND_MAX，或者用 "
           "rand() % n。"}};
}

Finding clock_advice(int line, double number) {
  return {"clock", Severity::advice, line,
          tr("Here clock() counts millionths of a second, and not milliseconds as on Windows; for "
             "{0} ms, write {0} * (CLOCKS_PER_SEC / 1000).",
             "在这里 clock() 的单位是微秒，而不是 Windows 上的毫秒；要表示 {0} 毫秒，请写 {0} * "
             "(CLOCKS_PER_SEC / 1000)。",
             number)};
}

}  // namespace

Findings windows_habits_in(const Tokens& tokens) {
  constexpr double kMostMilliseconds = 1000;  // no move may take longer
  const Constants constants(tokens);
  const bool knows_the_unit = tokens.has("CLOCKS_PER_SEC");
  std::set<std::string_view> times{"clock"};  // and the variables that keep what it gave
  Findings found;
  Clause clause;
  for (int index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const double value = constants.value_of(token);
    if (token == "rand") clause.rand_line = token.line;
    if (times.contains(token.text) && (token != "clock" || tokens[index + 1] == "("))
      clause.clock_line = token.line;
    if (token == "clock" && tokens[index - 1] == "=" && tokens[index + 3] != "/")
      times.insert(tokens[index - 2].text);
    if ((value == 32767 || value == 32768) && !tokens[index - 1].is_any_of({"%", "&", "*"}))
      clause.scales_by_32767 = true;
    if (token.is_any_of({"<", ">", "<=", ">="})) clause.compares = true;
    clause.largest = std::max(clause.largest, value);
    if (!token.is_any_of({";", "{", "&&", "||"})) continue;
    if (clause.rand_line > 0 && clause.scales_by_32767)
      found.push_back(rand_advice(clause.rand_line));
    if (clause.clock_line > 0 && !knows_the_unit && clause.compares && clause.largest > 0 &&
        clause.largest < kMostMilliseconds)
      found.push_back(clock_advice(clause.clock_line, clause.largest));
    clause = {};
  }
  return found;
}

}  // namespace snakepit
