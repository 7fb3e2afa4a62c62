#include "server/http.h"

#include "core/text.h"

namespace snakepit::server {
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

Response download(std::string bytes, std::string type, std::string_view file_name) {
  return {200,
          std::move(type),
          std::move(bytes),
          {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file_name)}}};
}

Response HttpError::response(bool in_chinese) const {
  Response response{status_, "application/json",
                    fmt::format("{{\"error\":{}}}\n", json_string(message_.in(in_chinese)))};
  if (retry_seconds_ > 0) {
    response.headers.emplace_back("Retry-After", std::to_string(retry_seconds_));
  }
  if (status_ == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace snakepit::server
