#include "http/multipart.h"

#include <cstring>

#include "core/error.h"
#include "core/text.h"

namespace snakepit::http {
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
  if (found == nullptr)
    throw InputError(Message{"the form is cut short; send it again", "表单不完整；请重新发送"});
  return static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

void add_part(Form& form, std::string_view part) {
  const std::size_t gap = position_of("\r\n\r\n", part);
  for (const std::string_view line : split_lines(part.substr(0, gap))) {
    if (!ascii_lower(line).starts_with("content-disposition:")) continue;
    const std::string name = parameter(line, "name");
    if (!form.emplace(name, FormPart{parameter(line, "filename"), part.substr(gap + 4)}).second) {
      throw InputError(tr("the form has the field {} twice; send one file",
                          "表单里有两个 {} 字段；请只发送一个文件", quote(name)));
    }
  }
}

}  // namespace

Form parse_form(std::string_view content_type, std::string_view body) {
  const std::string boundary = parameter(content_type, "boundary");
  if (!ascii_lower(content_type).starts_with("multipart/form-data") || boundary.empty() ||
      boundary.size() > kMaxBoundaryBytes) {
    throw InputError(Message{"send the file as multipart/form-data, as `curl -F file=@ID.c` does",
                             "请用 multipart/form-data 发送文件，例如 `curl -F file=@ID.c`"});
  }
  const std::string delimiter = "\r\n--" + boundary;
  const std::string_view first = std::string_view(delimiter).substr(2);
  body.remove_prefix(position_of(first, body) + first.size());
  Form form;
  for (std::size_t count = 0; !body.starts_with("--"); ++count) {
    if (count == kMaxParts)
      throw InputError(Message{"the form has too many fields", "表单的字段太多"});
    const std::size_t end = position_of(delimiter, body);
    add_part(form, body.substr(0, end));
    body.remove_prefix(end + delimiter.size());
  }
  return form;
}

const FormPart& file_in(const Form& form) {
  const auto file = form.find("file");
  if (file != form.end() && !file->second.file_name.empty()) return file->second;
  throw InputError(
      Message{"the form needs a file in the field `file`, as `curl -F file=@NAME` sends it",
              "表单的 `file` 字段里需要一个文件，例如 `curl -F file=@NAME`"});
}

}  // namespace snakepit::http
