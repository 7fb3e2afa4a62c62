#include "service/common/fields.h"

#include <nlohmann/json.hpp>

#include "core/message.h"
#include "core/text.h"

namespace snakepit::service {

std::optional<std::int64_t> deadline_in(const JsonField& body) {
  constexpr std::int64_t kYear2200 = 7'258'118'400;  // milliseconds by mistake would lie beyond
  const std::optional<JsonField> field = body.find("deadline");
  return field ? std::optional(field->wide_integer(0, kYear2200)) : std::nullopt;
}

Json both_languages(const Message& message) {
  return {{"en", message.english}, {"zh", message.in(true)}};
}

template <typename Number>
Json or_null(std::optional<Number> number) {
  return number ? Json(*number) : Json();
}
template Json or_null(std::optional<int>);
template Json or_null(std::optional<std::int64_t>);
template Json or_null(std::optional<double>);

std::string prose_in(const JsonField& body, std::string_view key, std::size_t max_bytes) {
  const std::string text = text_in(body, key).value_or("");
  if (text.size() > max_bytes)
    body[key].reject(tr("is longer than {} bytes", "超过了 {} 字节", max_bytes));
  return printable(replace_all(trim(text), "\r\n", "\n"));
}

std::string label_in(const JsonField& body, std::string_view key, std::size_t max_bytes) {
  return replace_all(prose_in(body, key, max_bytes), "\n", " ");
}

bool flag_in(const JsonField& body, std::string_view key, bool otherwise) {
  return body.find(key) ? body[key].boolean() : otherwise;
}

std::optional<std::string> text_in(const JsonField& body, std::string_view key) {
  return body.find(key) ? std::optional(body[key].text()) : std::nullopt;
}

}  // namespace snakepit::service
