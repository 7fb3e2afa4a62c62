#pragma once

#include <map>
#include <string>
#include <string_view>

namespace snakepit::http {

struct FormPart {
  std::string file_name;  // as the client wrote it; empty for a plain field
  std::string_view bytes;
};

using Form = std::map<std::string, FormPart>;

// Reads multipart/form-data, which Beast does not. The parts refer to `body`. Throws InputError.
Form parse_form(std::string_view content_type, std::string_view body);

// The field `file`. Throws InputError if it is missing.
const FormPart& file_in(const Form& form);

}  // namespace snakepit::http
