// An upload: the first line is its content type, and the rest its body.

#include "http/multipart.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

constexpr std::string_view kFormType = "multipart/form-data; boundary=x7";

std::string form_with(std::string_view file) {
  return "--x7\r\nContent-Disposition: form-data; name=\"rules\"\r\n\r\nzone\r\n"
         "--x7\r\nContent-Disposition: form-data; name=\"file\"; filename=\"2019101404.c\"\r\n"
         "Content-Type: text/plain\r\n\r\n" +
         std::string(file) + "\r\n--x7--\r\n";
}

void check_form(std::string_view input) {
  if (("\r\n" + std::string(input)).find("\r\n--x7") == std::string::npos) {
    const std::string body = form_with(input);
    require(http::file_in(http::parse_form(kFormType, body)).bytes == input,
            "a file arrives as it was sent");
  }
  const std::string_view type = input.substr(0, input.find('\n'));
  const std::string_view body = input.substr(std::min(type.size() + 1, input.size()));
  const auto form = accepted([&] { return http::parse_form(type, body); });
  if (!form) return;
  for (const auto& [name, part] : *form) {
    require(part.bytes.begin() >= body.begin() && part.bytes.end() <= body.end(),
            "a part lies in the body");
  }
  accepted([&] { return http::file_in(*form); });
}

Seeds form_seeds() {
  return {std::string(kFormType) + "\n" + form_with("int main() {}")};
}

}  // namespace

const Target kForm{"form", check_form, form_seeds};

}  // namespace snakepit::fuzz
