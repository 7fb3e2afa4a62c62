#include "toolchain/usual_headers.h"

#include <algorithm>
#include <set>
#include <vector>

#include "core/text.h"

namespace snakepit {
namespace {

std::set<std::string_view> leading_includes(std::string_view text) {
  std::set<std::string_view> headers;
  const auto skip_past = [&](std::string_view end, std::size_t from) {
    text.remove_prefix(
        std::min(std::min(text.find(end, from), text.size()) + end.size(), text.size()));
  };
  while (!(text = trim(text)).empty()) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    if (line.ends_with('\\')) break;  // it goes on, even if it is a comment
    if (text.starts_with("/*") || text.starts_with("//")) {
      skip_past(text[1] == '*' ? "*/" : "\n", 2);
      continue;
    }
    const std::size_t open = line.find('<');
    const std::size_t close = line.find('>');
    if (!line.starts_with('#') || open > close || close == std::string_view::npos ||
        trim(line.substr(1, open - 1)) != "include")
      break;
    headers.insert(line.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
  return headers;
}

}  // namespace

std::string usual_headers_of(std::string_view source_text) {
  // Each takes seconds to precompile and up to 150 MB of the cache, so there are few.
  static const std::vector<std::vector<std::string_view>> sets{
      {"bits/stdc++.h"},
      {"chrono", "iostream", "random", "vector"},
      {"iostream", "vector"},
      {"iostream"}};
  const std::set<std::string_view> included = leading_includes(source_text);
  for (const std::vector<std::string_view>& headers : sets) {
    if (!std::ranges::all_of(headers,
                             [&](std::string_view header) { return included.contains(header); }))
      continue;
    std::string lines;
    for (const std::string_view header : headers)
      lines += "#include <" + std::string(header) + ">\n";
    return lines;
  }
  return "";
}

}  // namespace snakepit
