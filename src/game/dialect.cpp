#include "game/dialect.h"

#include <algorithm>

#include "core/text.h"

namespace snakepit {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// What a statement reads with >> or scanf, in order.
std::vector<std::string_view> targets_of(std::string_view statement) {
  const bool is_scanf = has(statement, "scanf");
  const std::string_view separator = is_scanf ? "&" : ">>";
  std::vector<std::string_view> targets;
  for (std::size_t at = statement.find(separator); at != std::string_view::npos;) {
    statement.remove_prefix(at + separator.size());
    at = statement.find(separator);
    targets.push_back(statement.substr(0, at));
  }
  return targets;
}

}  // namespace

Dialect dialect_of(std::string_view source_bytes) {
  std::string code = ascii_lower(without_comments(decode_text(source_bytes)));
  std::ranges::replace(code, '\n', ' ');
  std::ranges::replace(code, ';', '\n');
  const std::vector<std::string_view> statements = split_lines(code);
  for (std::size_t index = 0; index < statements.size(); ++index) {
    const std::vector<std::string_view> targets = targets_of(statements[index]);
    if (targets.size() != 6 || !has(targets[0], "id") ||
        !(has(targets[5], "shield") || has(targets[4], "cd")))
      continue;
    // A cell has two numbers, so a lone one before the body is the seventh.
    for (std::size_t later = index + 1; later < statements.size(); ++later) {
      const std::size_t count = targets_of(statements[later]).size();
      if (count == 0) continue;
      const bool is_in_loop = has(statements[later], ")") && !has(statements[later], "key");
      return count == 1 && !is_in_loop ? Dialect::usual : Dialect::without_has_key;
    }
  }
  return Dialect::usual;
}

}  // namespace snakepit
