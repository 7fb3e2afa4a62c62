#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snakepit {

// The form of a ruleset's input that a bot reads. In zone, a snake's line has seven numbers or six.
enum class Dialect : std::uint8_t { usual, without_has_key };

inline constexpr std::array<std::string_view, 2> kDialectNames{"seven", "six"};

constexpr std::string_view name_of(Dialect dialect) {
  return kDialectNames[static_cast<std::size_t>(dialect)];
}

constexpr Dialect dialect_named(std::string_view name) {
  return name == kDialectNames[1] ? Dialect::without_has_key : Dialect::usual;
}

}  // namespace snakepit
