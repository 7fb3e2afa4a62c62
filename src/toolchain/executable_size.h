#pragma once

#include <cstddef>
#include <optional>

#include "core/descriptor.h"

namespace snakepit {

// The memory that an executable's code and globals take. None unless the file is an ELF executable
// for this machine.
std::optional<std::size_t> static_bytes_of(const Descriptor& file);

}  // namespace snakepit
