#pragma once

#include "game/ruleset.h"

// Lines of integers in; an answer and then a memory out.
namespace snakepit::zone {

// An item's value, where it is not its points.
inline constexpr int kGrowthItem = -1;
inline constexpr int kTrapItem = -2;
inline constexpr int kKeyItem = -3;
inline constexpr int kChestItem = -5;

std::unique_ptr<Wire> make_list_wire(std::span<const SnakeId> ids, const Settings& settings);
View read_list(std::string_view input, SnakeId reader, const Settings& settings);

}  // namespace snakepit::zone
