#include "queue/broker_address.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdint>

#include "core/error.h"
#include "core/text.h"

namespace snakepit::queue {
namespace {

[[noreturn]] void reject_address(std::string_view cause) {
  throw InputError(
      tr("{}; write nats://HOST:PORT, nats://USER:PASSWORD@HOST:PORT or tls://HOST:PORT",
         "地址有误；请写成 nats://HOST:PORT、nats://USER:PASSWORD@HOST:PORT 或 tls://HOST:PORT",
         cause));
}

bool is_port(std::string_view digits) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), port);
  return error == std::errc() && end == digits.end() && port > 0;
}

}  // namespace

BrokerAddress BrokerAddress::parse(std::string_view url) {
  std::string_view rest = trim(url);
  const std::size_t scheme_end = rest.find("://");
  const std::string scheme = ascii_lower(rest.substr(0, scheme_end));
  if (scheme_end == std::string_view::npos || (scheme != "nats" && scheme != "tls"))
    reject_address("this is no broker's address");
  rest.remove_prefix(scheme_end + 3);

  BrokerAddress address{scheme == "tls", ""};
  if (const std::size_t at = rest.rfind('@'); at != std::string_view::npos) {
    const std::size_t colon = std::min(rest.find(':'), at);
    address.user = percent_decoded(rest.substr(0, colon));
    if (colon < at) address.password = percent_decoded(rest.substr(colon + 1, at - colon - 1));
    rest.remove_prefix(at + 1);
  }
  if (rest.ends_with('/')) rest.remove_suffix(1);
  if (const std::size_t colon = rest.rfind(':');
      colon != std::string_view::npos && !rest.ends_with(']')) {
    address.port = rest.substr(colon + 1);
    if (!is_port(address.port)) reject_address("the port must be a number from 1 to 65535");
    rest = rest.substr(0, colon);
  }
  address.host = ascii_lower(rest);
  if (rest.empty() || address.host.find_first_not_of(
                          "abcdefghijklmnopqrstuvwxyz0123456789.-_[]:") != std::string::npos) {
    reject_address("it needs one host's name or address");
  }
  return address;
}

std::string BrokerAddress::text() const {
  return fmt::format("{}://{}:{}", wants_tls ? "tls" : "nats", host, port);
}

}  // namespace snakepit::queue
