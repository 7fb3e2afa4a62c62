#pragma once

#include <string>
#include <string_view>

namespace snakepit::queue {

// nats://[USER:PASSWORD@|TOKEN@]HOST[:PORT], or tls:// for the same.
struct BrokerAddress {
  bool wants_tls = false;
  std::string host;
  std::string port = "4222";
  std::string user{};  // a token, if there is no password
  std::string password{};

  // Throws an InputError, which never repeats the secrets.
  static BrokerAddress parse(std::string_view url);

  // Without the secrets.
  std::string text() const;
};

// The files are optional, and any of the first three asks for TLS.
struct BrokerSettings {
  BrokerAddress address;
  std::string ca_file{};
  std::string certificate_file{};
  std::string key_file{};
  std::string credentials_file{};
};

}  // namespace snakepit::queue
