#include "toolchain/diagnostics.h"

#include <charconv>
#include <optional>

#include "core/text.h"

namespace snakepit {
namespace {

// Takes "12:" off the front.
std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end == text.end() || *end != ':') return std::nullopt;
  text = {end + 1, text.end()};
  return number;
}

}  // namespace

std::vector<Diagnostic> diagnostics_in(std::string_view message, std::string_view name) {
  const std::string start = std::string(name) + ":";
  std::vector<Diagnostic> found;
  for (std::string_view rest : split_lines(message)) {
    if (!rest.starts_with(start)) continue;
    rest.remove_prefix(start.size());
    const std::optional<int> line = take_number(rest);
    const std::optional<int> column = take_number(rest);
    rest = trim(rest);
    if (!line || rest.starts_with("note: ")) continue;
    for (const std::string_view label : {"fatal ", "error: ", "warning: "}) {
      if (rest.starts_with(label)) rest.remove_prefix(label.size());
    }
    found.push_back({*line, column.value_or(1), std::string(rest)});
  }
  return found;
}

std::string_view first_quoted(std::string_view line) {
  const std::size_t open = line.find_first_of("'`");
  if (open == std::string_view::npos) return "";
  line.remove_prefix(open + 1);
  return line.substr(0, line.find('\''));
}

std::string_view declared_name(std::string_view declaration) {
  declaration = trim(declaration.substr(0, declaration.find_first_of("([")));
  return declaration.substr(declaration.find_last_of(" *&") + 1);
}

}  // namespace snakepit
