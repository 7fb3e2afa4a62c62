#pragma once

#include <functional>

#include "core/descriptor.h"

// A bot that is being started shares our locks and sockets until it runs its own program. After a
// kill it can hold them for a moment, and a restart must not take that for another snakepit.
namespace snakepit {

// Whether an attempt succeeded within a few seconds.
bool claim(const std::function<bool()>& attempt);

// Whether the file or folder is now ours alone.
bool claim_lock(const Descriptor& file);

}  // namespace snakepit
