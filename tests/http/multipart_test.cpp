#include "http/multipart.h"
#include "support/support.h"

namespace snakepit::http {
namespace {

TEST(Form, KeepsEveryByteOfAFile) {
  const std::string bytes("\r\n--xy\0\xff\r\n\r\n", 12);
  const std::string body =
      "preamble\r\n--xyz\r\ncontent-disposition: form-data; name=rules\r\n\r\nclassic\r\n--xyz\r\n"
      "Content-Type: text/plain\r\nContent-Disposition: form-data; filename=\"a; name=b.c\"; "
      "name=\"file\"\r\n\r\n" +
      bytes + "\r\n--xyz--";
  const std::string type = "Multipart/Form-Data; charset=utf-8; boundary=\"xyz\"";
  const Form form = parse_form(type, body);
  EXPECT_EQ(form.at("rules").bytes, "classic");
  EXPECT_EQ(form.at("file").file_name, "a; name=b.c");
  EXPECT_EQ(form.at("file").bytes, bytes);
  for (std::size_t size = 0; size < body.size(); ++size) {
    EXPECT_THAT(input_error([&] { parse_form(type, body.substr(0, size)); }),
                HasSubstr("cut short"));
  }
}

}  // namespace
}  // namespace snakepit::http
