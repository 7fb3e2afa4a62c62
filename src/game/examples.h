#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/snake_id.h"

namespace snakepit {

// An example bot with `reader`'s ID, and the numbers that follow from it, in place of the
// example's.
std::optional<std::string> example_for(std::string_view name, SnakeId reader);

struct Ruleset;

// With another ID, and the codes that follow from it, wherever the source spells them out.
std::string with_id(std::string_view source_text, SnakeId from, SnakeId to, const Ruleset& ruleset);

// The first of `others` that the code has, itself or as a ruleset's codes, unless it has `owner`.
std::optional<SnakeId> other_id_in(std::string_view source_text, SnakeId owner,
                                   std::span<const SnakeId> others);

}  // namespace snakepit
