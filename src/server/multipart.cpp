#include "server/multipart.h"

#include <cstring>

#include "core/error.h"
#include "core/text.h"

namespace snakepit::server {
namespace {

constexpr std::size_t kMaxParts = 16;
constexpr std::size_t kMaxBoundaryBytes = 70;  // RFC 2046

// From `type; name="value"; other=value`. Browsers write a quotation mark in a value as %22.
std::string parameter(std::string_view header, std::string_view name) {
  for (std::size_t at = header.find(';'); at != std::string_view::npos;) {
    const std::size_t equals = header.find('=', at);
    if (equals == std::string_view::npos) break;
    const bool quoted = header.substr(equals + 1).starts_with('"');
    const std::size_t start = equals + (quoted ? 2 : 1);
    const std::size_t end = header.find(quoted ? '"' : ';', start);
    if (ascii_lower(trim(header.substr(at + 1, equals - at - 1))) == name) {
      return std::string(trim(header.substr(start, end - start)));
    }
    at = header.find(';', end);
  }
  return "";
}

// memmem takes linear time whatever the bytes.
std::size_t position_of(std::string_view part, std::string_view text) {
  const void* found = memmem(text.data(), text.size(), part.data(), part.size());
  if (found == nullptr) throw InputError("the form is cut short; send it again");
  return static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

void add_part(Form& form, std::string_view part) {
  const std::size_t gap = position_of("\r\n\r\n", part);
  for (const std::string_view line : split_lines(part.substr(0, gap))) {
    if (!ascii_lower(line).starts_with("content-disposition:")) continue;
    const std::string name = parameter(line, "name");
    if (!form.emplace(name, FormPart{parameter(line, "filename"), part.substr(gap + 4)}).second) {
      throw InputError("the form has the field " + quote(name) + " twice; send one file");
    }
  }
}

}  // namespace

Form parse_form(std::string_view content_type, std::string_view body) {
  const std::string boundary = parameter(content_type, "boundary");
  if (!ascii_lower(content_type).starts_with("multipart/form-data") || boundary.empty() ||
      boundary.size() > kMaxBoundaryBytes) {
    throw InputError("send the file as multipart/form-data, as `curl -F file=@ID.c` does");
  }
  const std::string delimiter = "\r\n--" + boundary;
  const std::string_view first = std::string_view(delimiter).substr(2);
  body.remove_prefix(position_of(first, body) + first.size());
  Form form;
  for (std::size_t count = 0; !body.starts_with("--"); ++count) {
    if (count == kMaxParts) throw InputError("the form has too many fields");
    const std::size_t end = position_of(delimiter, body);
    add_part(form, body.substr(0, end));
    body.remove_prefix(end + delimiter.size());
  }
  return form;
}

const FormPart& file_in(const Form& form) {
  const auto file = form.find("file");
  if (file != form.end() && !file->second.file_name.empty()) return file->second;
  throw InputError("the form needs a file in the field `file`, as `curl -F file=@NAME` sends it");
}

}  // namespace snakepit::server
