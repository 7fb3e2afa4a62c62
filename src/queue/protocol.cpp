#include "queue/protocol.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace snakepit::queue {

std::string own_release() {
  constexpr int kProtocolVersion = 1;
  return fmt::format("{}/{}", SNAKEPIT_VERSION, kProtocolVersion);
}

std::string new_name() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

std::string subject_for(std::string_view job) {
  return fmt::format("snakepit.coordinator.{}", job.substr(0, job.find('.')));
}

Letter Letter::open(std::string_view sealed) {
  const std::size_t end = std::min(sealed.find('\n'), sealed.size());
  return {parse_json(sealed.substr(0, end)),
          std::string(sealed.substr(std::min(end + 1, sealed.size())))};
}

std::size_t Letter::size_at(std::string_view key) const {
  return static_cast<std::size_t>((*this)[key].wide_integer(0, kMaxParcelBytes));
}

std::size_t piece_bytes(std::size_t max_message_bytes) {
  constexpr std::size_t kHeadBytes = 512;
  constexpr std::size_t kLargestPiece = 256 * kKilobyte;  // so that a slow link keeps its leases
  return std::min(std::max(max_message_bytes, kLeastMessageBytes) - kHeadBytes, kLargestPiece);
}

}  // namespace snakepit::queue
