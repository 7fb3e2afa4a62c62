#pragma once

#include <string>
#include <string_view>

namespace snakepit {

bool is_web_address(std::string_view word);

// Of a bot that is a web server.
class WebAddress {
 public:
  // The first in the text, which may be a shortcut as Windows saves it. Throws InputError.
  static WebAddress find_in(std::string_view text);

  // With `step`, such as "/move", after its path and before its query.
  std::string with(std::string_view step) const;
  // `listed` is HOST, for any of its ports, or HOST:PORT.
  bool is_at(std::string_view listed) const;
  const std::string& host() const { return host_; }
  std::string host_and_port() const { return host_ + ":" + port_; }

 private:
  std::string whole_;
  std::string host_;
  std::string port_;
};

}  // namespace snakepit
