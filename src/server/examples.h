#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "arena/snake_id.h"

namespace snakepit::server {

inline constexpr SnakeId kExampleId(2'019'101'404);

// An example bot with `reader`'s ID, and the numbers that follow from it, in place of the
// example's.
std::optional<std::string> example_for(std::string_view name, SnakeId reader);

// The ID of one of the course's examples, if the code has that or its cell numbers and not `owner`.
std::optional<SnakeId> example_id_in(std::string_view source_text, SnakeId owner);

}  // namespace snakepit::server
