#include "api/error_page.h"

#include <fmt/core.h>

#include "api/assets.h"
#include "core/text.h"

namespace snakepit::api {
namespace {

std::string attribute_text(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "\"", "&quot;"), "<", "&lt;");
}

}  // namespace

bool is_followed_link(const http::Request& request) {
  return request.method == "GET" && request.header("accept").starts_with("text/html");
}

http::Response as_error_page(http::Response error, const Message& message) {
  const Asset& page = *find_asset("index.html");
  error.type = page.type;
  error.body = replace_all(
      page.bytes, "</head>",
      fmt::format(R"(<meta name="error" data-status="{}" data-en="{}" data-zh="{}"></head>)",
                  error.status, attribute_text(message.english), attribute_text(message.in(true))));
  return error;
}

}  // namespace snakepit::api
