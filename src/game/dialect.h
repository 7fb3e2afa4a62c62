#pragma once

#include <cstdint>
#include <string_view>

namespace snakepit {

// Which form of its ruleset's input a bot reads. The course dropped `has_key` from the end of a
// snake's line during 2025, and bots of both forms exist.
enum class Dialect : std::uint8_t { usual, without_has_key };

// By the statement that reads a snake's line: six numbers that end with the shield's, and no
// seventh after it.
Dialect dialect_of(std::string_view source_bytes);

}  // namespace snakepit
