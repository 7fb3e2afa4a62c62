#pragma once

#include <memory>

#include "game/settings.h"
#include "game/wire.h"

// The classic protocol: 1200 numbers in, one number out.
namespace snakepit::classic {

inline constexpr int kShieldTicks = 3;

std::unique_ptr<Wire> make_grid_wire(std::span<const SnakeId> ids, const Settings& settings);

View read_grid(std::string_view input, SnakeId reader, const Settings& settings);

}  // namespace snakepit::classic
