#pragma once

#include <cstddef>
#include <vector>

namespace snakepit::similarity {

// For each author, the numbers of their bots, the oldest first.
using Authors = std::vector<std::vector<std::size_t>>;

}  // namespace snakepit::similarity
