#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace snakepit {

// One message in both of our users' languages.
struct Message {
  std::string english;
  std::string chinese{};  // empty where there is no translation

  const std::string& in(bool wants_chinese) const {
    return wants_chinese && !chinese.empty() ? chinese : english;
  }

  friend bool operator==(const Message&, const Message&) = default;
};

namespace detail {

template <typename Value>
const Value& in_language(const Value& value, bool /*chinese*/) {
  return value;
}

inline const std::string& in_language(const Message& text, bool chinese) {
  return text.in(chinese);
}

}  // namespace detail

// Fills in both patterns. An argument that is itself bilingual gives each its own language.
template <typename... Arguments>
Message tr(std::string_view english, std::string_view chinese, const Arguments&... arguments) {
  return {fmt::vformat(english, fmt::make_format_args(detail::in_language(arguments, false)...)),
          fmt::vformat(chinese, fmt::make_format_args(detail::in_language(arguments, true)...))};
}

}  // namespace snakepit
