#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snakepit {

// The form of a ruleset's input that a bot reads. In zone, a snake's line has seven numbers or six.
// In zone2025 it has six, but a bot that was carried over from zone keeps its seven.
enum class Dialect : std::uint8_t { usual, without_has_key, with_has_key };

inline constexpr std::array<std::string_view, 3> kDialectNames{"seven", "six", "kept-seven"};

constexpr std::string_view name_of(Dialect dialect) {
  return kDialectNames[static_cast<std::size_t>(dialect)];
}

constexpr Dialect dialect_named(std::string_view name) {
  if (name == kDialectNames[2]) return Dialect::with_has_key;
  return name == kDialectNames[1] ? Dialect::without_has_key : Dialect::usual;
}

}  // namespace snakepit
