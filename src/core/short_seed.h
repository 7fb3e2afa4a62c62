#pragma once

#include <cstdint>

namespace snakepit {

// For a game that was given none: SNAKEPIT_DEFAULT_SEED, or else a random one that is short enough
// to type again. Throws InputError.
std::uint64_t short_seed();

}  // namespace snakepit
