#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/message.h"

namespace snakepit {

enum class FaultKind : std::uint8_t { timeout, memory, crash, output, forbidden };

inline constexpr std::array<std::string_view, 5> kFaultKindNames{"timeout", "memory", "crash",
                                                                 "output", "forbidden"};

constexpr std::string_view name_of(FaultKind kind) {
  return kFaultKindNames[static_cast<std::size_t>(kind)];
}

struct Fault {
  FaultKind kind;
  Message message;

  friend bool operator==(const Fault&, const Fault&) = default;
};

}  // namespace snakepit
