#include "http/request.h"

#include <array>

#include "core/text.h"

namespace snakepit::http {
namespace {

// In a list such as "a=1&b=2".
std::optional<std::string_view> value_in(std::string_view list, char separator,
                                         std::string_view name) {
  while (!list.empty()) {
    const std::size_t end = std::min(list.find(separator), list.size());
    const std::string_view item = trim(list.substr(0, end));
    if (item.starts_with(name) && item.substr(name.size()).starts_with('=')) {
      return item.substr(name.size() + 1);
    }
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return std::nullopt;
}

}  // namespace

std::string_view Request::path() const {
  return std::string_view(target).substr(0, target.find('?'));
}

std::optional<std::string> Request::query(std::string_view name) const {
  const std::string_view list =
      std::string_view(target).substr(std::min(path().size() + 1, target.size()));
  const std::optional<std::string_view> value = value_in(list, '&', name);
  return value ? std::optional(percent_decoded(replace_all(*value, "+", " "))) : std::nullopt;
}

std::string_view Request::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

std::string_view Request::cookie(std::string_view name) const {
  return value_in(header("cookie"), ';', name).value_or("");
}

bool Request::wants_chinese() const {
  return ascii_lower(header("accept-language")).starts_with("zh");
}

Response json_response(const Json& value, int status) {
  return {status, "application/json", json_text(value) + "\n"};
}

Response error_response(int status, const Message& message, bool in_chinese) {
  return {status, "application/json",
          fmt::format("{{\"error\":{}}}\n", json_string(message.in(in_chinese)))};
}

Response error_response(const Refusal& refusal, bool in_chinese) {
  constexpr std::array kStatuses{400, 401, 403, 404, 409, 410, 413, 429};  // by reason
  Response response = error_response(kStatuses[static_cast<std::size_t>(refusal.reason())],
                                     refusal.message(), in_chinese);
  if (refusal.retry_seconds() > 0)
    response.headers.emplace_back("Retry-After", std::to_string(refusal.retry_seconds()));
  if (refusal.reason() == Reason::not_logged_in)
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace snakepit::http
